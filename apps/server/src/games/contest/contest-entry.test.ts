import { randomUUID } from 'node:crypto'
import { addMs, HOUR, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  balancesOf,
  closeContest,
  createEntrant,
  nextContest,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { addQuestions, createAdmin, createPlayer, type Player } from '../../testing/factories.ts'
import {
  changeSettings,
  markAsStarter,
  movesOf,
  subjectsSentTo,
  warmPool,
} from '../../testing/plays.ts'
import { codeOf, PRODUCTION, race, refusalOf } from '../../testing/test-app.ts'

describe('entering', () => {
  test('each mistake in entering or starting has its own message and moves no money', async () => {
    const { app, contestId } = await openContest()
    await changeSettings(app, { contestSeats: 2 })
    const entrant = await createEntrant(app, contestId, { balance: 3000 })
    const outsider = await createPlayer(app, { balance: 1000 })
    const poor = await createPlayer(app, { balance: 700 })
    const minor = await createPlayer(app, { balance: 1000, birthDate: '2012-01-01' })
    const messages: Record<string, string> = {}
    async function refuse(action: 'enter' | 'start', { api }: Player, id = contestId) {
      const before = await app.db.ledgerEntry.count()
      const { appCode, message } = await refusalOf(api.contest[action].mutate({ contestId: id }))
      expect(await app.db.ledgerEntry.count()).toBe(before)
      messages[appCode] = message.replaceAll(/\s/g, ' ')
    }

    await refuse('enter', entrant)
    await refuse('enter', poor)
    await refuse('enter', minor)
    await refuse('enter', outsider, randomUUID())
    const latecomer = await createEntrant(app, contestId)
    await refuse('enter', outsider)
    app.clock.set(addMs(new Date(SATURDAY.start), -1))
    await refuse('enter', outsider)
    await refuse('start', entrant)
    app.clock.set(SATURDAY.start)
    await refuse('start', outsider)
    await playContest(entrant, contestId)
    await refuse('start', entrant)
    app.clock.set(SATURDAY.end)
    await refuse('start', latecomer)

    expect(Object.entries(messages)).toEqual([
      ['CONTEST_ALREADY_ENTERED', 'Votre inscription à ce concours est déjà enregistrée.'],
      ['CONTEST_FEE_UNCOVERED', 'Il vous manque 300 FC pour vous inscrire à ce concours.'],
      ['UNDER_AGE', 'Les parties payantes et le concours sont réservés aux 18 ans et plus.'],
      ['CONTEST_NOT_FOUND', 'Ce concours est introuvable.'],
      ['CONTEST_FULL', 'Ce concours est complet : toutes les places sont prises.'],
      ['CONTEST_ENTRY_CLOSED', 'Les inscriptions à ce concours sont fermées.'],
      ['CONTEST_NOT_STARTED', 'Le concours n’a pas encore commencé.'],
      ['CONTEST_NOT_ENTERED', 'Vous n’avez pas d’inscription à ce concours.'],
      ['CONTEST_ALREADY_PLAYED', 'Vous avez déjà joué : une seule tentative est permise.'],
      ['CONTEST_OVER', 'Il est trop tard pour commencer ce concours.'],
    ])
  })

  test('200 entries at once for 100 seats give 100 entries and 100 debits', async () => {
    const { app, contestId } = await openContest()
    await changeSettings(app, { contestSeats: 100 })
    const players = await Promise.all(
      Array.from({ length: 200 }, () => createPlayer(app, { balance: 1000 })),
    )
    const outcomes = await race(players.map(({ api }) => api.contest.enter.mutate({ contestId })))

    expect(outcomes).toEqual({ ok: 100, CONTEST_FULL: 100 })
    expect(await app.db.contestEntry.count()).toBe(100)
    expect(await app.db.ledgerEntry.count({ where: { type: 'contest_fee' } })).toBe(100)
    expect(await nextContest(app)).toMatchObject({ phase: 'full', seatsLeft: 0 })
  })

  test('one player entering ten times at once pays once', async () => {
    const { app, contestId } = await openContest()
    const { api } = await createPlayer(app, { balance: 10_000 })
    await warmPool(app)
    const calls = Array.from({ length: 10 }, () => api.contest.enter.mutate({ contestId }))

    expect(await race(calls)).toEqual({ ok: 1, CONTEST_ALREADY_ENTERED: 9 })
    expect(await movesOf(api)).toEqual(['contest_fee -1000'])
    expect((await nextContest(app)).seatsLeft).toBe(49)
  })

  test('each entrant keeps the fee and prize shown at entry', async () => {
    const { app, contestId } = await openContest()
    const [early, absent] = [
      await createEntrant(app, contestId),
      await createEntrant(app, contestId),
    ]
    await changeSettings(app, { contestFee: 1500, contestPrize: 4000 })
    const later = await createPlayer(app, { balance: 1500 })
    const enter = (expectedFee: number) =>
      later.api.contest.enter.mutate({ contestId, expectedFee })
    expect(await codeOf(enter(1000))).toBe('PRICE_CHANGED')
    await enter(1500)

    app.clock.set(SATURDAY.start)
    for (const player of [early, later]) await playContest(player, contestId)
    await closeContest(app)
    expect(await balancesOf([early, later, absent])).toEqual([10_000, 4000, 1000])
  })
})

describe('the contest’s questions', () => {
  const WARNING = 'Un concours manque de questions'

  test('with 24 usable ones, entry stays closed and admins are warned once', async () => {
    const { app, contestId } = await openContest({ questions: 24 })
    await addQuestions(app, 3, { pool: 'contest', category: 'Logique' })
    const admin = await createAdmin(app)
    await app.runJobs('contests')
    await app.runJobs('contests')

    expect(await codeOf(createEntrant(app, contestId))).toBe('CONTEST_NOT_READY')
    expect(await subjectsSentTo(app, admin)).toEqual([WARNING])
    await addQuestions(app, 1, { pool: 'contest' })
    expect((await nextContest(app)).phase).toBe('open')
  })

  test('admins are warned when it loses them after entry has closed, and entrants are refunded', async () => {
    const { app, contestId } = await openContest()
    const entrant = await createEntrant(app, contestId)
    await markAsStarter(app, 'contest')
    app.clock.set('2027-03-06T08:00:00Z')
    const admin = await createAdmin(app)
    await admin.api.admin.questions.moveStarterToPractice.mutate()
    await app.runJobs('contests')
    expect(await subjectsSentTo(app, admin)).toEqual([WARNING])

    app.clock.set(SATURDAY.start)
    expect(await codeOf(playContest(entrant, contestId))).toBe('CONTEST_WITHOUT_QUESTIONS')
    await closeContest(app)
    expect(await entrant.balance()).toBe(1000)
  })

  test('a subject excluded after they were set aside is replaced, and never drawn', async () => {
    const { app, contestId } = await openContest()
    const [first, second] = [
      await createEntrant(app, contestId),
      await createEntrant(app, contestId),
    ]
    await addQuestions(app, 25, { pool: 'contest', category: 'Histoire' })
    await changeSettings(app, { excludedCategories: ['biologie'] })
    await app.runJobs('contests')

    app.clock.set(SATURDAY.start)
    expect((await first.api.contest.start.mutate({ contestId })).question.category).toBe('Histoire')
    await changeSettings(app, { excludedCategories: ['histoire'] })
    expect(await codeOf(playContest(second, contestId))).toBe('CONTEST_WITHOUT_QUESTIONS')
  })

  test('in production, entry waits until the starter questions leave the money pools', async () => {
    const { app, contestId } = await openContest({ env: PRODUCTION })
    await markAsStarter(app, 'contest')
    await addQuestions(app, 25, { pool: 'contest' })
    expect(await codeOf(createEntrant(app, contestId))).toBe('CONTEST_NOT_READY')

    await (await createAdmin(app)).api.admin.questions.moveStarterToPractice.mutate()
    await createEntrant(app, contestId)
    expect(await app.db.question.count({ where: { contestId, starterId: null } })).toBe(25)
  })
})

describe('a special contest', () => {
  const TIMES = { startsAt: '2027-03-01T11:00:00+01:00', endsAt: '2027-03-01T11:05:00+01:00' }

  test('has its own terms and questions, takes entries until it starts, and can be watched', async () => {
    const { app } = await openContest({ questions: 50 })
    const desk = (await createAdmin(app)).api.admin.contests
    const { id } = await desk.create.mutate({ ...TIMES, fee: 300, prize: 2000, seats: 4 })
    app.clock.advance(HOUR - 1)
    const [winner, slow] = [await createEntrant(app, id), await createEntrant(app, id)]
    app.clock.advance(1)
    expect(await codeOf(createEntrant(app, id))).toBe('CONTEST_ENTRY_CLOSED')
    await playContest(winner, id)
    await slow.api.contest.start.mutate({ contestId: id })

    expect(await desk.list.query()).toMatchObject([
      { id, phase: 'running', seatsTaken: 2, started: 2, finished: 1, winners: 0, worstCost: 6800 },
      { phase: 'open', worstCost: 450_000 },
    ])
    app.clock.advance(8 * MINUTE)
    await app.runJobs('contests')
    expect(await balancesOf([winner, slow])).toEqual([2700, 700])
    expect(await app.db.question.count({ where: { pool: 'practice' } })).toBe(25)
  })

  test('needs an admin, and times and terms that make sense', async () => {
    const { app } = await openContest()
    const desk = (await createAdmin(app)).api.admin.contests
    for (const change of [
      { startsAt: '2027-03-01T08:00:00Z' },
      { endsAt: TIMES.startsAt },
      { endsAt: '2027-03-03T10:00:00Z' },
      { startsAt: 'demain' },
      { fee: -1 },
      { seats: 0 },
    ]) {
      expect(await codeOf(desk.create.mutate({ ...TIMES, ...change }))).toBe('INVALID_INPUT')
    }
    const { api } = await createPlayer(app)
    expect(await codeOf(api.admin.contests.create.mutate(TIMES))).toBe('ADMIN_ONLY')
    expect(await app.db.contest.count()).toBe(1)
  })
})

test('a free contest is entered with an empty wallet, at the price that the page shows', async () => {
  const { app } = await openContest({ questions: 50 })
  const { id } = await (
    await createAdmin(app)
  ).api.admin.contests.create.mutate({
    startsAt: '2027-03-02T15:00:00Z',
    endsAt: '2027-03-02T16:00:00Z',
    fee: '0',
  })
  const player = await createPlayer(app)

  await player.api.contest.enter.mutate({ contestId: id, expectedFee: 0 })

  expect((await player.api.contest.board.query()).upcoming[0]).toMatchObject({
    id,
    fee: 0,
    entry: { attempt: expect.any(String) },
  })
})
