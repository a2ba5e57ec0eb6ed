import { randomUUID } from 'node:crypto'
import type { LiveQuestion } from '@champion/shared/play'
import { MINUTE, SECOND } from '@champion/shared/time'
import { addQuestions, rightChoice, wrongChoice } from '../../factories.ts'
import { catchUp } from '../faults/clock.ts'
import type { Sheet } from '../model.ts'
import type { Operation, Person, World } from '../world.ts'

/** Lets the open question run out, while the server works or while it is down. */
async function fallSilent({ app, journal }: World, isOutage: boolean) {
  if (isOutage) journal.fault('outage', 'during a question')
  await app.runJobs('heartbeat')
  for (const ms of isOutage ? [MINUTE] : Array<number>(6).fill(4 * SECOND)) {
    app.clock.advance(ms)
    await app.runJobs('heartbeat')
  }
}

/** Answers to the end, or stops on the way and leaves the play running. */
export async function answerQuestions(
  world: World,
  { name, token }: Person,
  kind: 'quiz' | 'contest',
  open: { playId: string; question: LiveQuestion },
): Promise<Sheet & { isLeft: boolean }> {
  const { app, dice, journal, client } = world
  const isOutage = journal.strikes(0.15)
  const answered = isOutage || dice.chance(0.1) ? dice.between(0, 4) : 5
  const right = dice.chance(0.55) ? answered : dice.between(0, answered)
  journal.write(`  ${name} answers ${answered}, ${right} right`)
  let { question } = open
  for (let position = 1; position <= answered; position++) {
    app.clock.advance(4 * SECOND)
    await app.runJobs('heartbeat')
    const choice = position <= right ? rightChoice(question) : wrongChoice(question)
    const input = { playId: open.playId, position, choice }
    const reply = await client.ask<{ next: LiveQuestion | null }>(
      `${kind}.answer`,
      token,
      (api) => api[kind].answer.mutate(input),
      // Most faults go to the answer that pays.
      { isTimed: true, odds: position === 5 && kind === 'quiz' ? 0.6 : 0.05 },
    )
    question = reply!.value.next!
  }
  if (answered < 5) await fallSilent(world, isOutage)
  return { right, isCutShort: isOutage && right === answered, isLeft: answered < 5 }
}

export const prizePlay: Operation = (world) => async () => {
  const { app, dice, client } = world
  const person = dice.pick(world.active())
  catchUp(world)
  // Nobody is asked a question twice.
  if (world.plays++ % 10 === 0) await addQuestions(app, 50)
  await app.runJobs('heartbeat')
  const input = { requestId: randomUUID() }
  const open = await client.ask('quiz.start', person.token, (api) => api.quiz.start.mutate(input), {
    isTimed: true,
    isAllowed: person.wallet.canPlay(),
  })
  if (!open) return
  const sheet = await answerQuestions(world, person, 'quiz', open.value)
  person.wallet.play(sheet)
  if (!sheet.isLeft) return
  app.clock.advance(11 * MINUTE)
  await client.runJob('idle-plays')
}
