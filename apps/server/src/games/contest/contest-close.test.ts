import { MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import type { Deps } from '../../platform/deps.ts'
import {
  balancesOf,
  closeContest,
  createEntrant,
  nextContest,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { createAdmin, createPlayer } from '../../testing/factories.ts'
import { answerRight, movesOf, subjectsSentTo, warmPool } from '../../testing/plays.ts'
import { codeOf, race } from '../../testing/test-app.ts'
import { runContests } from './run-contests.ts'

const PAID = [10_000, 10_000, 10_000, 0, 1000, 1000]

/** Three winners, one loser and two absentees, once the time to start is over. */
async function playedContest() {
  const { app, contestId } = await openContest()
  const entrants = await Promise.all(PAID.map(() => createEntrant(app, contestId)))
  app.clock.set(SATURDAY.start)
  for (const [index, score] of [5, 5, 5, 2].entries()) {
    await playContest(entrants[index]!, contestId, score)
  }
  app.clock.set(SATURDAY.afterClose)
  return { app, contestId, entrants }
}

/** A server that dies just before it commits its second prize. */
function crashing(deps: Deps): Deps {
  const $transaction = (work: (db: unknown) => Promise<unknown>) =>
    deps.db.$transaction(async (db) => {
      const result = await work(db)
      const prizes = await db.ledgerEntry.count({ where: { type: 'contest_prize' } })
      if (prizes === 2) throw new Error('power cut')
      return result
    })
  const db = new Proxy(deps.db, {
    get: (target, key) => (key === '$transaction' ? $transaction : Reflect.get(target, key)),
  })
  return { ...deps, db }
}

describe('closing', () => {
  test('servers that close at once pay, refund, score and write to each entrant once', async () => {
    const { app, entrants } = await playedContest()
    await warmPool(app)
    expect(await race([1, 2, 3].map(() => app.runJobs('contests')))).toEqual({ ok: 3 })

    expect(await balancesOf(entrants)).toEqual(PAID)
    const { rows } = await app.visitor.ranking.list.query()
    expect(rows.map(({ points }) => points)).toEqual([5, 5, 5, 2])
    expect(await subjectsSentTo(app, entrants[0]!)).toEqual([
      'Inscription au concours confirmée',
      expect.stringContaining('Vous avez gagné'),
    ])
  })

  test('after a crash in the middle of paying, the next run pays the rest', async () => {
    const { app, entrants } = await playedContest()
    await expect(runContests(crashing(app.deps))).rejects.toThrow('power cut')
    expect((await balancesOf(entrants)).filter((balance) => balance === 10_000)).toHaveLength(1)
    expect((await nextContest(app)).phase).toBe('counting')

    await app.runJobs('contests')
    expect(await balancesOf(entrants)).toEqual(PAID)
    expect((await app.visitor.contest.board.query()).past[0]?.winners.count).toBe(3)
  })

  test('winners are paid by a server that comes back days after the close', async () => {
    const { app, entrants } = await playedContest()
    app.clock.set('2027-03-16T09:00:00Z')
    await app.runJobs('contests')
    expect(await balancesOf(entrants)).toEqual(PAID)
  })

  test('a server down for the whole window refunds everyone, and keeps the unseen questions', async () => {
    const { app, contestId } = await openContest()
    const entrants = [await createEntrant(app, contestId), await createEntrant(app, contestId)]
    await app.runJobs('heartbeat')
    app.clock.set('2027-03-08T06:00:00Z')
    await app.runJobs('heartbeat', 'contests')

    expect(await balancesOf(entrants)).toEqual([1000, 1000])
    expect(await nextContest(app)).toMatchObject({
      phase: 'open',
      startsAt: '2027-03-13T15:00:00.000Z',
    })
  })

  test('a start that reaches the database after the close is refunded, not scored zero', async () => {
    const { app, contestId } = await openContest()
    const entrant = await createEntrant(app, contestId)
    app.clock.set(SATURDAY.start)
    const hot: Deps['hot'] = async (statement) => {
      if (statement.text.includes('INSERT INTO plays')) {
        await app.db.contest.update({ where: { id: contestId }, data: { status: 'closed' } })
      }
      return app.deps.hot(statement)
    }

    const start = app.viaAnotherServer(entrant.token, { hot }).contest.start.mutate({ contestId })
    expect(await codeOf(start)).toBe('CONTEST_OVER')
    await closeContest(app)
    expect(await entrant.balance()).toBe(1000)
  })

  test('an answer that lands while a straggler’s play is being ended still earns its point', async () => {
    const { app, contestId } = await openContest()
    const { api } = await createEntrant(app, contestId)
    app.clock.set(SATURDAY.start)
    await api.contest.start.mutate({ contestId })
    app.clock.advance(9 * MINUTE)
    await api.contest.start.mutate({ contestId })
    app.clock.advance(9 * MINUTE)
    const third = await api.contest.start.mutate({ contestId })
    await app.db.contest.update({ where: { id: contestId }, data: { status: 'closed' } })
    const timed: Deps['timed'] = async (statement) => {
      if (statement.text.includes('UPDATE plays')) await answerRight(api, third, 1, 'contest')
      return app.deps.timed(statement)
    }

    await runContests({ ...app.deps, timed })
    await app.runJobs('contests')
    expect((await api.ranking.list.query()).me?.points).toBe(1)
  })
})

describe('cancelling', () => {
  test('refunds everyone once, whether they won, were playing or had not come', async () => {
    const { app, contestId } = await openContest()
    const entrants = await Promise.all([1, 2, 3].map(() => createEntrant(app, contestId)))
    app.clock.set(SATURDAY.start)
    await playContest(entrants[0]!, contestId)
    const { api } = entrants[1]!
    await answerRight(api, await api.contest.start.mutate({ contestId }), 2, 'contest')
    const desk = (await createAdmin(app)).api.admin.contests
    expect(await codeOf(api.admin.contests.cancel.mutate({ id: contestId }))).toBe('ADMIN_ONLY')

    expect(await race([1, 2].map(() => desk.cancel.mutate({ id: contestId })))).toEqual({ ok: 2 })
    for (const entrant of entrants) {
      expect(await codeOf(playContest(entrant, contestId))).toBe('CONTEST_CANCELLED')
    }
    await closeContest(app)
    for (const entrant of entrants) {
      expect(await movesOf(entrant.api)).toEqual(['contest_fee -1000', 'refund 1000'])
    }
    expect((await app.visitor.ranking.list.query()).rows).toEqual([])
  })

  test('leaves no fee behind while players are entering, and the week is not planned again', async () => {
    const { app, contestId } = await openContest()
    const desk = (await createAdmin(app)).api.admin.contests
    const players = await Promise.all(
      Array.from({ length: 12 }, () => createPlayer(app, { balance: 1000 })),
    )
    await warmPool(app)
    const entries = players.map(({ api }) => api.contest.enter.mutate({ contestId }))
    const cancelling = Promise.race(entries).then(() => desk.cancel.mutate({ id: contestId }))
    const { ok = 0, CONTEST_CANCELLED = 0 } = await race([...entries, cancelling])

    expect(ok + CONTEST_CANCELLED).toBe(13)
    expect(await balancesOf(players)).toEqual(Array(12).fill(1000))
    expect((await nextContest(app)).startsAt).toBe('2027-03-13T15:00:00.000Z')
  })

  test('is refused once the prizes are paid', async () => {
    const { app, contestId, entrants } = await playedContest()
    await app.runJobs('contests')
    const { api } = await createAdmin(app)
    expect(await codeOf(api.admin.contests.cancel.mutate({ id: contestId }))).toBe(
      'CONTEST_ALREADY_CLOSED',
    )
    expect(await balancesOf(entrants)).toEqual(PAID)
  })
})
