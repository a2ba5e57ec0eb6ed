import { describe, expect, test } from 'vitest'
import { addQuestions, createPlayer, type Player, RIGHT } from '../../testing/factories.ts'
import { openQuestionDesk, packOf, practiceAnswer } from '../../testing/question-bank.ts'
import { codeOf } from '../../testing/test-app.ts'

const day = '2027-03-01'
const REWORDED = { options: ['Bien juste', 'Faux A', 'Faux B', 'Faux C'], answer: 'Bien juste' }

async function setUp(count: number) {
  const desk = await openQuestionDesk()
  await addQuestions(desk.app, count, { pool: 'practice' })
  const retire = (id: string) => desk.questions.setRetired.mutate({ id, isRetired: true })
  return { ...desk, retire, player: await createPlayer(desk.app) }
}

const held = (pack: { id: string; version: string }[]) =>
  pack.map(({ id, version }) => `${id}.${version}`)
const challengeOf = ({ api }: Player) => api.practice.challenge.query()

async function choose(player: Player, position: number, option: string) {
  const choice = (await challengeOf(player)).questions[position - 1]!.options.indexOf(option)
  await player.api.practice.answerChallenge.mutate({ day, position, choice })
}

/** The option chosen and the key, for each question answered. */
async function sheetOf(player: Player) {
  const { questions, choices } = await challengeOf(player)
  return choices.map((choice, index) => [
    questions[index]!.options[choice],
    questions[index]!.answer,
  ])
}

describe('a pack on a phone', () => {
  test('gets only what was corrected, loses what left, and is filled up again', async () => {
    const { player, edit, retire } = await setUp(105)
    const pack = await packOf(player)
    const changes = () =>
      player.api.practice.changes.query({ held: held(pack), category: 'Biologie' })
    expect(await changes()).toEqual({ changed: [], removed: [], added: [] })

    await edit(pack[0]!.id, { answer: 'Faux A' })
    await retire(pack[1]!.id)
    await edit(pack[2]!.id, { category: 'Logique' })
    const { changed, removed, added } = await changes()

    expect(changed).toMatchObject([{ id: pack[0]!.id, answer: 'Faux A' }])
    expect(removed).toEqual([pack[1]!.id, pack[2]!.id])
    expect(new Set([...pack, ...added].map(({ id }) => id)).size).toBe(102)
  })

  test('can tell from the list of subjects whether its own has changed', async () => {
    const { app, player, edit, retire } = await setUp(3)
    await addQuestions(app, 1, { pool: 'practice', category: 'Logique' })
    const [first, second] = await packOf(player)
    const seen = [await player.api.practice.subjects.query()]

    for (const change of [
      () => edit(first!.id, { explanation: 'Autrement dit.' }),
      () => retire(second!.id),
      () => addQuestions(app, 1, { pool: 'practice' }),
    ]) {
      await change()
      seen.push(await player.api.practice.subjects.query())
    }

    expect(new Set(seen.map(([biology]) => biology!.version)).size).toBe(4)
    expect(new Set(seen.map(([, logic]) => logic!.version)).size).toBe(1)
  })

  test('learns nothing of a prize question by claiming to hold it', async () => {
    const { app, player } = await setUp(1)
    await addQuestions(app, 1, { pool: 'prize' })
    const { id } = await app.db.question.findFirstOrThrow({ where: { pool: 'prize' } })
    const { changes } = player.api.practice

    expect(await changes.query({ held: [`${id}.`] })).toEqual({
      changed: [],
      removed: [id],
      added: [],
    })
    expect(await codeOf(changes.query({ held: ['not an id'] }))).toBe('INVALID_INPUT')
  })
})

test('answers to an old copy are judged by the bank where it can, and none is lost', async () => {
  const { app, player, edit, retire } = await setUp(3)
  const [rekeyed, reworded, retired] = await packOf(player)
  await edit(rekeyed!.id, { answer: 'Faux A' })
  await edit(reworded!.id, REWORDED)
  await retire(retired!.id)

  const { counted } = await player.api.practice.record.mutate({
    answers: [
      { ...practiceAnswer(rekeyed!, 'Faux A'), wasRight: false },
      { ...practiceAnswer(reworded!, RIGHT), wasRight: true },
      { ...practiceAnswer(retired!, RIGHT), wasRight: true },
    ],
  })

  expect(counted).toBe(3)
  expect(await player.api.statistics.mine.query()).toMatchObject({ answered: 3, right: 3 })
  expect(await app.db.questionTally.findMany()).toMatchObject([{ questionId: rekeyed!.id }])
})

describe('today’s challenge', () => {
  test('follows a corrected key at once, and so do the answers already given', async () => {
    const { app, player, edit } = await setUp(5)
    const [first] = (await challengeOf(player)).questions
    await choose(player, 1, 'Faux A')
    expect((await player.api.practice.today.query()).due).toBe(1)

    await edit(first!.id, { answer: 'Faux A' })

    const latecomer = await createPlayer(app)
    expect((await challengeOf(latecomer)).questions[0]).toEqual({ ...first, answer: 'Faux A' })
    expect(await sheetOf(player)).toEqual([['Faux A', 'Faux A']])
    expect(await player.api.statistics.mine.query()).toMatchObject({ answered: 1, right: 1 })
    expect((await player.api.practice.today.query()).due).toBe(0)
  })

  test('replaces a retired question with the same one for all, and keeps results', async () => {
    const { app, player, retire } = await setUp(40)
    const before = (await challengeOf(player)).questions
    for (let position = 1; position <= 5; position++) await choose(player, position, RIGHT)
    const others = await Promise.all(Array.from({ length: 8 }, () => createPlayer(app)))

    await retire(before[2]!.id)
    const seen = await Promise.all(others.map(challengeOf))

    const after = seen[0]!.questions
    for (const { questions } of seen) expect(questions).toEqual(after)
    expect(after.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1))
    expect(new Set([...before, ...after].map(({ id }) => id)).size).toBe(6)
    expect(await challengeOf(player)).toMatchObject({ questions: before, streak: 1 })
    expect(await sheetOf(player)).toEqual(before.map(() => [RIGHT, RIGHT]))
  })

  test('keeps five questions until the pool has another to give', async () => {
    const { app, player, retire } = await setUp(5)
    const before = (await challengeOf(player)).questions
    await retire(before[0]!.id)

    expect((await challengeOf(player)).questions).toEqual(before)

    await addQuestions(app, 1, { pool: 'practice' })
    expect((await challengeOf(player)).questions[0]!.id).not.toBe(before[0]!.id)
  })

  test('keeps each choice on its option when the options are rewritten', async () => {
    const { app, player, edit } = await setUp(5)
    const [first, second] = (await challengeOf(player)).questions
    const last = second!.options.findLast((option) => option !== RIGHT)!
    await choose(player, 1, RIGHT)
    await choose(player, 2, last)
    // As release 0.1 stored it.
    await app.db.dailyResult.updateMany({ data: { editions: [] } })

    await edit(first!.id, REWORDED)
    await edit(second!.id, { options: [last, RIGHT], answer: last })
    await choose(player, 3, RIGHT)

    expect(await sheetOf(player)).toEqual([
      [RIGHT, RIGHT],
      [last, last],
      [RIGHT, RIGHT],
    ])
    expect(await player.api.statistics.mine.query()).toMatchObject({ answered: 3, right: 3 })
  })

  test('takes no answer to a question that the player has not seen', async () => {
    const { player, retire } = await setUp(6)
    const [first] = (await challengeOf(player)).questions
    await retire(first!.id)
    const seen = { question: first!.question, answer: RIGHT }

    const reply = player.api.practice.answerChallenge.mutate({ day, position: 1, choice: 0, seen })

    expect(await codeOf(reply)).toBe('CHALLENGE_CHANGED')
    expect((await challengeOf(player)).choices).toEqual([])
  })
})
