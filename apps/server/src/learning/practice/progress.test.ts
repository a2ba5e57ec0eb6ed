import { DAY, HOUR, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { openSession } from '../../people/auth/session.ts'
import { addQuestions, createPlayer, RIGHT } from '../../testing/factories.ts'
import { openQuestionDesk, packOf, practiceAnswer } from '../../testing/question-bank.ts'
import { race } from '../../testing/test-app.ts'

type Answer = ReturnType<typeof practiceAnswer>

async function setUp() {
  const desk = await openQuestionDesk()
  await addQuestions(desk.app, 3, { pool: 'practice' })
  const player = await createPlayer(desk.app, { balance: 700 })
  const pack = await packOf(player)
  const send = async (...answers: Answer[]) =>
    (await player.api.practice.record.mutate({ answers })).counted
  const due = async () => (await player.api.practice.today.query()).due
  return { ...desk, player, pack, question: pack[0]!, send, due }
}

describe('progress made offline', () => {
  test('is counted once however often it is sent, and touches no money or ranking', async () => {
    const { app, player, pack, send } = await setUp()
    const answers = pack.map((question) => practiceAnswer(question, RIGHT))

    expect(await send(answers[0]!, answers[0]!)).toBe(1)
    expect(await send(...answers)).toBe(2)
    expect(await send(...answers)).toBe(0)

    expect(await player.api.statistics.mine.query()).toMatchObject({ answered: 3, right: 3 })
    expect(await player.api.wallet.summary.query()).toEqual({ balance: 700, freeQuizzesLeft: 10 })
    expect(await app.db.ledgerEntry.count()).toBe(1)
    expect(await app.db.rankingScore.count()).toBe(0)
  })

  test('from two phones at once is all counted, once', async () => {
    const { app, player, pack, due } = await setUp()
    const phones = [player.api, app.client(await openSession(app.deps, player.id, 'web'))]
    const batches = Array.from({ length: 6 }, () => pack.map((q) => practiceAnswer(q, 'Faux A')))

    const calls = batches.flatMap((answers) =>
      phones.map((phone) => phone.practice.record.mutate({ answers })),
    )

    expect(await race(calls)).toEqual({ ok: 12 })
    expect(await app.db.practiceAnswer.count()).toBe(18)
    expect(await app.db.questionTally.findMany()).toMatchObject(pack.map(() => ({ count: 1 })))
    expect(await due()).toBe(3)
  })

  test('gives the same reviews in whatever order it arrives', async () => {
    const { app, pack, send } = await setUp()
    const history = (question: { id: string }) => [
      practiceAnswer(question, 'Faux A', 9 * DAY),
      practiceAnswer(question, RIGHT, 5 * DAY),
      practiceAnswer(question, RIGHT, HOUR),
    ]

    for (const answer of [...history(pack[0]!), ...history(pack[1]!).reverse()]) await send(answer)

    const [inOrder, reversed] = await app.db.reviewCard.findMany()
    expect(reversed!.dueAt).toEqual(inOrder!.dueAt)
    expect(inOrder!.dueAt.getTime()).toBeGreaterThan(app.clock.now().getTime())
  })

  test.each([
    [2 * DAY, 2 * DAY],
    [-DAY, 0],
    [57 * 365 * DAY, 0],
    [1e300, 0],
  ])('said to be %d ms old is dated %d ms ago', async (ageMs, storedAgeMs) => {
    const { app, question, send } = await setUp()

    await send(practiceAnswer(question, RIGHT, ageMs))

    const { answeredAt } = await app.db.practiceAnswer.findFirstOrThrow()
    expect(app.clock.now().getTime() - answeredAt.getTime()).toBe(storedAgeMs)
  })

  test('is dropped for a retired or unknown question or a changed option, and the rest kept', async () => {
    const { player, pack, send, questions, edit } = await setUp()
    await questions.setRetired.mutate({ id: pack[0]!.id, isRetired: true })
    await edit(pack[1]!.id, { options: [RIGHT, 'Faux D'] })

    const answers = [...pack, player].map((question) => practiceAnswer(question, 'Faux A'))

    expect(await send(...answers)).toBe(1)
  })
})

describe('reviewing mistakes', () => {
  test('only a missed question comes back, and not once it is retired', async () => {
    const { player, pack, question, send, due, questions } = await setUp()

    await send(practiceAnswer(question, 'Faux A'), practiceAnswer(pack[1]!, RIGHT))
    expect(await due()).toBe(1)
    expect((await player.api.practice.due.query()).questions).toMatchObject([{ id: question.id }])

    await questions.setRetired.mutate({ id: question.id, isRetired: true })
    expect(await due()).toBe(0)
  })

  test('right answers put it off for longer and longer, and a new miss brings it back', async () => {
    const { app, question, send, due } = await setUp()
    await send(practiceAnswer(question, 'Faux A', MINUTE))

    const gaps = []
    for (let review = 0; review < 3; review++) {
      await send(practiceAnswer(question, RIGHT))
      expect(await due()).toBe(0)
      const { dueAt } = await app.db.reviewCard.findFirstOrThrow()
      gaps.push(dueAt.getTime() - app.clock.now().getTime())
      app.clock.set(dueAt)
      expect(await due()).toBe(1)
    }

    expect(gaps[0]).toBeGreaterThanOrEqual(DAY)
    expect(gaps[2]).toBeGreaterThan(gaps[0]!)

    await send(practiceAnswer(question, RIGHT, MINUTE), practiceAnswer(question, 'Faux B'))
    expect(await due()).toBe(1)
  })

  test('a mistake is forgotten after thirty right answers in a row', async () => {
    const { app, question, send } = await setUp()
    const rights = Array.from({ length: 29 }, () => practiceAnswer(question, RIGHT))

    await send(practiceAnswer(question, 'Faux A', DAY), ...rights)
    expect(await app.db.reviewCard.count()).toBe(1)

    await send(practiceAnswer(question, RIGHT))
    expect(await app.db.reviewCard.count()).toBe(0)
  })
})
