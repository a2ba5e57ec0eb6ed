import { PAUSE_MS } from '@champion/shared/play'
import { HOUR, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { addQuestions, createAdmin } from '../../testing/factories.ts'
import { createGuest } from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { follow, openRoom } from '../../testing/together.ts'

async function openHosted(terms = {}) {
  const app = await createTestApp()
  const host = await createGuest(app)
  const room = await openRoom(app, host, terms)
  const { code } = room
  return {
    app,
    host,
    room,
    code,
    ana: await room.seat('Anaïs'),
    hold: `SELECT FROM rooms WHERE code = '${code}' FOR UPDATE`,
  }
}

const PATIENT = { timeout: 20_000 }

test('a room goes from its lobby to its podium and report, and takes a latecomer', async () => {
  const { host, room, code, ana } = await openHosted()
  const ben = await room.seat('Benoît')
  expect(await ana.state()).toMatchObject({ step: 0, phase: 'lobby', question: null })
  await room.advance()
  await ana.answer(1, 0)
  await ben.answer(1, 2)
  await room.advance()
  expect(await ben.state()).toMatchObject({
    phase: 'reveal',
    reveal: { correctChoice: 0, explanation: 'Explication secrète 1', spread: [1, 0, 1] },
    standings: { playerCount: 2, top: [{ name: 'Anaïs', points: 1000 }] },
    me: { rank: 2, gained: 0 },
  })
  await room.advance()
  const late = await room.seat('Tardif')
  for (const player of [ana, late]) await player.answer(2, 0)
  await room.advance(3)

  expect(await late.state()).toMatchObject({
    step: 5,
    phase: 'podium',
    question: null,
    me: { points: 1000, rank: 2 },
  })
  expect(await host.api.room.report.query({ code })).toMatchObject({
    players: [
      { name: 'Anaïs', correct: 2 },
      { name: 'Tardif', correct: 1 },
      { name: 'Benoît', correct: 0 },
    ],
    questions: [
      { answered: 2, correct: 1, mostChosenWrong: { option: 'Faux B', count: 1 } },
      { answered: 2, correct: 2 },
    ],
  })
  expect(await codeOf(room.seat('Après'))).toBe('ROOM_OVER')
})

test('a room on a subject asks practice questions only', async () => {
  const { app, host } = await openHosted()
  await addQuestions(app, 20)
  await addQuestions(app, 3, { pool: 'practice' })
  const room = await openRoom(app, host, { setId: undefined, category: 'Biologie' })
  await room.advance()
  expect(await host.api.room.state.query(room)).toMatchObject({
    total: 3,
    question: { text: expect.stringContaining('practice') },
  })
})

test('nothing tells a right answer from a wrong one before the reveal, and the first stands', async () => {
  const { app, host, room, code, ana } = await openHosted()
  const ben = await room.seat('Benoît')
  await room.advance()
  const stream = await follow(app.http, ana.ticket)

  expect([await ana.answer(1, 0), await ben.answer(1, 1), await ben.answer(1, 0)]).toEqual([
    { choice: 0 },
    { choice: 1 },
    { choice: 1 },
  ])

  const [right, wrong] = [await ana.state(), await ben.state()]
  expect(right).toEqual({ ...wrong, me: { ...wrong.me, choice: 0 } })
  await expect.poll(() => stream.view().phase, PATIENT).toBe('question')
  const seen = [
    right,
    stream.text,
    await host.api.room.state.query({ code }),
    await host.api.room.report.query({ code }),
  ]
  expect(JSON.stringify(seen)).not.toMatch(/secrète|answerIndex|correctChoice|Énoncé 2/)
  expect(await codeOf(ana.answer(2, 0))).toBe('QUESTION_NOT_OPEN')
})

test('only the host runs it, and only its players answer', async () => {
  const { app, host, room, code, ana } = await openHosted()
  const seatId = (await host.api.room.state.query({ code })).host!.players[0]!.id
  const { room: theirs } = ana.api
  for (const call of [
    () => theirs.advance.mutate({ code, step: 0 }),
    () => theirs.end.mutate({ code }),
    () => theirs.lock.mutate({ code, isLocked: true }),
    () => theirs.remove.mutate({ code, seatId }),
    () => theirs.report.query({ code }),
  ])
    expect(await codeOf(call())).toBe('HOST_ONLY')
  await room.advance()
  const { api } = await createGuest(app)
  expect(await codeOf(api.room.state.query({ code }))).toBe('NOT_IN_ROOM')
  expect(await codeOf(api.room.answer.mutate({ code, position: 1, choice: 0 }))).toBe('NOT_IN_ROOM')
  expect(await codeOf(ana.answer(1, 3))).toBe('CHOICE_OUT_OF_RANGE')
})

test('the host locks the room and removes a player', async () => {
  const { app, host, room, code, ana } = await openHosted()
  expect(await codeOf(room.seat('ANAIS'))).toBe('NAME_IN_USE')
  const ben = await room.seat('Benoît')
  await room.advance()
  await ana.answer(1, 0)
  await room.advance()
  const stream = await follow(app.http, ana.ticket)

  await host.api.room.lock.mutate({ code, isLocked: true })
  await host.api.room.remove.mutate({
    code,
    seatId: (await host.api.room.state.query({ code })).host!.players[0]!.id,
  })

  expect(await codeOf(room.seat('Nouveau'))).toBe('ROOM_LOCKED')
  expect(await codeOf(room.seat('Revenue', ana))).toBe('REMOVED_FROM_ROOM')
  await expect.poll(() => stream.hasEnded, PATIENT).toBe(true)
  expect(stream.view()).toMatchObject({ question: null, me: { isRemoved: true } })
  await room.seat('Benoît', ben)
  expect((await ben.state()).standings).toEqual({ playerCount: 1, top: [] })
})

test('a name that an admin removes leaves the podium', async () => {
  const { app, room, ana } = await openHosted()
  const ben = await room.seat('Benoît')
  await room.advance()
  await ana.answer(1, 0)
  await room.advance(4)
  const subject = { kind: 'seat', id: (await ben.state()).standings!.top[0]!.id! } as const
  await ben.api.names.report.mutate(subject)
  await (
    await createAdmin(app)
  ).api.admin.names.settle.mutate({ ...subject, name: 'Anaïs', remove: true })
  expect((await ben.state()).standings!.top).toMatchObject([
    { name: expect.not.stringContaining('Anaïs'), points: 1000 },
  ])
})

describe('time', () => {
  test.each([
    [{ seconds: 20, speedCounts: true }, 750],
    [{ seconds: 20 }, 1000],
    [{ seconds: null, speedCounts: true }, 1000],
  ])('under %o, a right answer after 10 s is worth %i', async (terms, points) => {
    const { app, room, ana } = await openHosted(terms)
    await room.advance()
    app.clock.advance(PAUSE_MS + 10_000)
    await ana.answer(1, 0)
    await room.advance()
    expect((await ana.state()).me!.points).toBe(points)
  })

  test.each([
    [20, 'ROOM_QUESTION_CLOSED'],
    [null, 'ok'],
  ])('with a limit of %s, an answer after a minute is %s', async (seconds, outcome) => {
    const { app, room, ana } = await openHosted({ seconds })
    await room.advance()
    app.clock.advance(MINUTE)
    expect(
      await ana.answer(1, 0).then(
        () => 'ok',
        (error) => error.data.appCode,
      ),
    ).toBe(outcome)
  })

  test('a room left alone ends', async () => {
    const { app, ana } = await openHosted()
    app.clock.advance(12 * HOUR)
    expect((await ana.state()).phase).toBe('podium')
  })
})

describe('races', () => {
  test('a double tap advances once, on two servers', async () => {
    const { app, host, code, ana, hold } = await openHosted()
    const tap = () => app.viaAnotherServer(host.token).room.advance.mutate({ code, step: 0 })
    expect(await queueUp(app, hold, [tap, tap])).toEqual(['ok', 'ok'])
    await tap()
    expect(await ana.state()).toMatchObject({ step: 1, phase: 'question' })
  })

  test('an answer that meets the reveal is refused, not left out of the count', async () => {
    const { app, host, room, code, ana, hold } = await openHosted()
    await room.advance()
    const reveal = () => host.api.room.advance.mutate({ code, step: 1 })
    expect(await queueUp(app, hold, [reveal, () => ana.answer(1, 0)])).toEqual([
      'ok',
      'ROOM_QUESTION_CLOSED',
    ])
  })
})

test('another server pushes each step, in bytes that do not grow with the room', async () => {
  const { app, host } = await openHosted()
  async function bytesWith(others: number) {
    const room = await openRoom(app, host)
    const players = []
    for (let index = 0; index <= others; index++)
      players.push(await room.seat(`Joueur ${100 + index}`))
    const stream = await follow(app.serve({ db: app.db.$extends({}) as any }), players[0]!.ticket)
    for (let step = 0; step < 5; step++) {
      await expect.poll(() => stream.view().step, PATIENT).toBe(step)
      if (step % 2 === 1) for (const player of players) await player.answer((step + 1) / 2, 0)
      await room.advance()
    }
    await expect.poll(() => stream.hasEnded, PATIENT).toBe(true)
    expect(stream.view()).toEqual(await players[0]!.state())
    return stream.text.replace(/event: ping\ndata: \n+/g, '').length
  }
  expect((await bytesWith(20)) - (await bytesWith(3))).toBeLessThan(10)
})

test('a stream needs a ticket', async () => {
  const { app, ana } = await openHosted()
  const stream = await follow(app.http, `${ana.ticket.slice(0, -4)}AAAA`)
  await expect.poll(() => stream.hasEnded, PATIENT).toBe(true)
  expect(stream.text).toContain('serialized-error')
  expect(stream.text).not.toContain('lobby')
})

test('guessing is limited, and the class behind the same address still gets in', async () => {
  const { app, room, code } = await openHosted()
  const guesser = await createGuest(app)
  const guess = (api = guesser.api) => codeOf(api.room.door.query({ code: 'SAAAAA' }))
  for (let tries = 0; tries < 15; tries++) expect(await guess()).toBe('CODE_UNKNOWN')
  expect(await codeOf(guesser.api.room.join.mutate({ code, name: 'Curieux' }))).toBe(
    'TOO_MANY_ATTEMPTS',
  )
  for (let tries = 15; tries < 300; tries++) await guess(app.visitor)

  expect(await guess(app.visitor)).toBe('TOO_MANY_ATTEMPTS')
  expect((await (await room.seat('Benoît')).state()).phase).toBe('lobby')
})
