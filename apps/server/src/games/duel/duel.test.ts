import { randomUUID } from 'node:crypto'
import { DAY, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, finishPlay, rightChoice } from '../../testing/factories.ts'
import { createGuest, inboxOf, xpOf } from '../../testing/free-side.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { createDuel, playDuel } from '../../testing/together.ts'

async function openDuel() {
  const app = await createTestApp()
  await addQuestions(app, 12, { pool: 'practice' })
  await addQuestions(app, 12)
  const [ana, ben] = [await createGuest(app, 'Anaïs'), await createGuest(app, 'Benoît')]
  return { app, ana, ben, duel: await createDuel(ana, { category: 'biologie' }) }
}

test('all get the same practice questions once, and rank by right answers, then time', async () => {
  const { app, ana, ben, duel } = await openDuel()
  const chris = await createGuest(app, 'Christ')
  const first = await ana.api.duel.start.mutate(duel)
  app.clock.advance(9000)
  await finishPlay(ana.api, first, 4, 'duel')
  const second = await ben.api.duel.start.mutate({ code: ` ${duel.code.toLowerCase()}` })
  await finishPlay(ben.api, second, 4, 'duel')
  await playDuel(chris, duel, 3)

  expect(second.question).toEqual(first.question)
  const board = await chris.api.duel.board.query(duel)
  expect(board.players.map(({ name, score }) => [name, score])).toEqual([
    ['Benoît', 4],
    ['Anaïs', 4],
    ['Christ', 3],
  ])
  expect(board.questions!.filter(({ text }) => text.includes('practice'))).toHaveLength(5)
  expect(
    board.players[0]!.choices!.map((choice, index) => board.questions![index]!.options[choice!]),
  ).toEqual([...Array(4).fill('Juste'), 'Faux A'])
  expect(await codeOf(ana.api.duel.start.mutate(duel))).toBe('DUEL_ALREADY_PLAYED')
  expect(await xpOf(ana)).toBeGreaterThan(0)
  expect(await app.db.ledgerEntry.count()).toBe(0)
})

test('nobody sees a question or an answer before having played', async () => {
  const { app, ana, ben, duel } = await openDuel()
  await playDuel(ana, duel)
  await ben.api.duel.start.mutate(duel)

  for (const api of [app.visitor, ben.api])
    expect(await api.duel.board.query(duel)).toMatchObject({
      questions: null,
      players: [{ score: 5, choices: null }],
    })
})

test('the server keeps the time, and an abandoned attempt is scored as it stands', async () => {
  const { app, ana, duel } = await openDuel()
  const { playId, question } = await ana.api.duel.start.mutate(duel)
  const { next } = await ana.api.duel.answer.mutate({
    playId,
    position: 1,
    choice: rightChoice(question),
  })
  expect(await ana.api.duel.start.mutate(duel)).toMatchObject({ playId, question: { position: 2 } })
  app.clock.advance(25_000)
  expect(
    await ana.api.duel.answer.mutate({ playId, position: 2, choice: rightChoice(next!) }),
  ).toMatchObject({ verdict: 'timeout' })

  app.clock.advance(30 * MINUTE)
  await app.runJobs()

  expect(await ana.api.duel.board.query(duel)).toMatchObject({
    state: 'played',
    players: [{ score: 1, timeMs: 60_000 }],
  })
})

test('it closes after a week', async () => {
  const { app, ana, ben, duel } = await openDuel()
  app.clock.advance(7 * DAY - MINUTE)
  await playDuel(ana, duel)
  app.clock.advance(MINUTE)
  expect(await codeOf(ben.api.duel.start.mutate(duel))).toBe('DUEL_OVER')
})

test('two starts at once make one attempt', async () => {
  const { app, ana, duel } = await openDuel()
  const start = () => app.viaAnotherServer(ana.token).duel.start.mutate(duel)
  expect(await queueUp(app, holdPlayer(ana), [start, start])).toEqual(['ok', 'ok'])
  expect(await app.db.play.count()).toBe(1)
})

test('the beaten are told once, and share one rematch on other questions', async () => {
  const { app, ana, ben, duel } = await openDuel()
  await playDuel(ana, duel, 2)
  await playDuel(ben, duel, 3)
  await playDuel(await createGuest(app), duel, 4)
  expect((await inboxOf(ana)).filter((title) => title.includes('passe devant'))).toEqual([
    'Benoît vous passe devant ⚔️',
  ])

  const rematch = await createDuel(ana, { rematchOf: duel.code })

  expect(await createDuel(ben, { rematchOf: duel.code })).toEqual(rematch)
  expect(await inboxOf(ben)).toContain('Anaïs demande une revanche ⚔️')
  await playDuel(ben, rematch)
  const textsOf = async (played: typeof duel) =>
    (await ben.api.duel.board.query(played)).questions!.map(({ text }) => text)
  expect(new Set([...(await textsOf(duel)), ...(await textsOf(rematch))]).size).toBe(10)
})

test('only a rival can be called out', async () => {
  const { ana, ben, duel } = await openDuel()
  expect(await codeOf(createDuel(ana, { rivalId: ben.id }))).toBe('NOT_A_RIVAL')
  for (const player of [ana, ben]) await playDuel(player, duel)
  const [rival] = (await ana.api.duel.mine.query()).rivals
  const asked = { requestId: randomUUID(), rivalId: rival!.playerId }

  expect(await createDuel(ana, asked)).toEqual(await createDuel(ana, asked))

  expect((await inboxOf(ben)).filter((title) => title.includes('défie'))).toEqual([
    'Anaïs vous défie ⚔️',
  ])
  expect(await codeOf(createDuel(ana, { category: 'Latin' }))).toBe('SUBJECT_TOO_SMALL')
})
