import { playerSlot } from '../../api/storage.ts'
import type { Outputs } from '../../api/trpc.ts'

type Challenge = Outputs['practice']['challenge']

const slot = playerSlot<{ dealt: string; choices: number[] }>('challenge')

/** A choice means nothing on another day, or once its question has been corrected. */
const dealtOf = ({ day, questions }: Challenge): string =>
  JSON.stringify([day, questions.map(({ question, options }) => [question, options])])

/** So that a reload does not ask again what the server has not heard. */
export const unsavedChoices = {
  read(challenge: Challenge): number[] {
    const kept = slot.read()
    return kept?.dealt === dealtOf(challenge) ? kept.choices : []
  },
  write(challenge: Challenge, choices: number[]): void {
    slot.write({ dealt: dealtOf(challenge), choices })
  },
  clear: (): void => slot.clear(),
}
