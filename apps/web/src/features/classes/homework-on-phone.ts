import { keepFilesOf } from '../../api/keep-offline.ts'
import type { Person } from '../../api/people.ts'
import { forSamePerson } from '../../api/session.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { playerSlot, type Slot, unsentSlot } from '../../api/storage.ts'
import { queueWork, sendWork } from '../../api/unsent-work.ts'
import type { Choices, SheetWork } from '../answer-sheet/answer-sheet.tsx'

export type Sheet = Outputs['homework']['get']
export type Progress = SheetWork & { isHandedIn: boolean }

interface Finished {
  id: string
  choices: Choices
  /** By the phone's clock. Only its distance from the moment of sending is used. */
  at: number
}

const KIND = 'homework'

export const sheetName = (id: string): string => `homework:${id}`
export const isDownloaded = (id: string): boolean => playerSlot(sheetName(id)).read() !== null
export const progressSlot = (id: string): Slot<Progress> => playerSlot(`homework-progress:${id}`)
export const waitingCopy = (id: string): Finished | null => unsentSlot<Finished>(KIND, id).read()

/** Returns false when the phone cannot keep it. */
export async function downloadHomework(id: string): Promise<boolean> {
  const sheet = await forSamePerson(api.homework.get.query({ id }))
  await forSamePerson(keepFilesOf(sheet))
  return playerSlot(sheetName(id)).write(sheet)
}

export const queueHomework = (id: string, choices: Choices): boolean =>
  queueWork(KIND, id, { id, choices, at: Date.now() })

export function sendHomework(absent?: Person): Promise<boolean> {
  return sendWork<Finished>(
    KIND,
    1,
    (batch, as) =>
      Promise.all(
        batch.map(({ at, ...copy }) =>
          api.homework.handIn.mutate({ ...copy, ageMs: Date.now() - at }, as),
        ),
      ),
    absent,
  )
}
