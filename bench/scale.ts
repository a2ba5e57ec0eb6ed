import { randomUUID } from 'node:crypto'
import type { LiveQuestion } from '@champion/shared/play'
import { type Benchmark, type Figure, format, percentile, timed } from './benchmark.ts'
import type { Client } from './client.ts'
import { stopAll } from './running.ts'
import { ENTRIES_PER_PLAYER, seedHistory } from './seed-history.ts'
import { ADMIN_TOKEN, seedPlayers, seedQuestions, tokenOf } from './seed.ts'
import { openSite } from './site.ts'

const WORKS = ['Start', 'Answer', 'History', 'Ranking', 'Dashboard'] as const
type Times = Record<(typeof WORKS)[number], number[]>

const noTimes = (): Times => ({ Start: [], Answer: [], History: [], Ranking: [], Dashboard: [] })

/** One paid play, then the screens that follow it. */
async function visit({ query, mutate }: Client, player: number, times: Times): Promise<void> {
  const token = tokenOf(player)
  const { playId, question: first } = await timed(times.Start, () =>
    mutate(token, 'quiz.start', { requestId: randomUUID() }),
  )
  for (let question: LiveQuestion | null = first; question;) {
    const input: { playId: string; position: number } = { playId, position: question.position }
    question = await timed(
      times.Answer,
      async () => (await mutate(token, 'quiz.answer', { ...input, choice: 0 })).next,
    )
  }
  await timed(times.History, () => query(token, 'wallet.history', {}))
  for (const period of ['week', 'all'] as const) {
    await timed(times.Ranking, () => query(token, 'ranking.list', { period }))
  }
}

function openDashboard({ query }: Client): Promise<unknown> {
  return Promise.all([
    query(ADMIN_TOKEN, 'admin.dashboard.figures', undefined),
    query(ADMIN_TOKEN, 'admin.dashboard.workload', undefined),
    query(ADMIN_TOKEN, 'admin.dashboard.warnings', undefined),
  ])
}

/** One request at a time, by `visitors` players spread over all, after as many to warm up. */
async function measure(players: number, visitors: number): Promise<Times> {
  const site = await openSite()
  await seedPlayers(site.db, players)
  await seedQuestions(site.db, 'prize', players / 2)
  await seedHistory(site.db, players)
  await site.verifyLedger()

  const { client } = site.server
  const times = noTimes()
  for (const [offset, kept] of [noTimes(), times].entries()) {
    for (let visitor = 1; visitor <= visitors; visitor++) {
      await visit(client, (visitor * players) / visitors - offset, kept)
    }
    for (let count = 0; count < 5; count++) await timed(kept.Dashboard, () => openDashboard(client))
  }
  await stopAll()
  return times
}

export const run: Benchmark = async ({ isSmall }) => {
  const [players, visitors] = isSmall ? [2000, 20] : [100_000, 200]
  const tenth = await measure(players / 10, visitors)
  const full = await measure(players, visitors)

  const figures = WORKS.map((work): Figure => {
    const [before, ms] = [percentile(tenth[work], 0.5), percentile(full[work], 0.5)]
    return {
      name: `${work}, median`,
      value: `${format(ms, 'ms')} (a tenth of the data: ${format(before, 'ms')})`,
      target:
        work === 'Dashboard'
          ? { text: 'under 1 s', isMet: ms < 1000 }
          : { text: 'at most twice as slow, or under 20 ms', isMet: ms <= 2 * before || ms < 20 },
    }
  })
  const sizes = [players, players * ENTRIES_PER_PLAYER, players / 2].map((size) => format(size))
  return [{ name: 'Players, ledger entries, questions', value: sizes.join(' / ') }, ...figures]
}
