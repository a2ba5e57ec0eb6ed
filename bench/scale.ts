import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveQuestion } from '@champion/shared/play'
import { type Benchmark, type Figure, format, percentile, timed } from './benchmark.ts'
import type { Client } from './client.ts'
import { stopAll } from './running.ts'
import { ENTRIES_PER_PLAYER, seedHistory } from './seed-history.ts'
import { countOpenLastWeek, reopenLastWeek, seedProgress } from './seed-progress.ts'
import { ADMIN_TOKEN, seedPlayers, seedQuestions, tokenOf } from './seed.ts'
import { openSite, type Site } from './site.ts'

const WORKS = [
  'Start',
  'Answer',
  'History',
  'Ranking',
  'Earning XP',
  'Progress',
  'League',
  'Boards',
  'Dashboard',
  'Audience',
] as const
type Times = Record<(typeof WORKS)[number], number[]>

const noTimes = (): Times =>
  Object.fromEntries(WORKS.map((work) => [work, [] as number[]])) as Times

async function play({ mutate }: Client, token: string, times: Times): Promise<void> {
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
}

async function practise({ query, mutate }: Client, token: string, times: Times): Promise<void> {
  const { questions } = await query(token, 'practice.firstSeries', undefined)
  const answers = questions
    .slice(0, 1)
    .map(({ id, answer }) => ({ id: randomUUID(), questionId: id, answer, ageMs: 0 }))
  await timed(times['Earning XP'], () => mutate(token, 'practice.record', { answers }))
  const { todayXp } = await timed(times.Progress, () => query(token, 'progress.summary', undefined))
  const { rows } = await timed(times.League, () => query(token, 'league.mine', undefined))
  if (todayXp === 0 || rows.length === 0) throw new Error('The answer earned no XP')
  for (const kind of ['school', 'province'] as const) {
    const { mine } = await timed(times.Boards, () => query(token, 'boards.list', { kind }))
    if (!mine) throw new Error(`The player has no ${kind} on the board`)
  }
}

/** One paid play and one practice answer, with the screens that follow them. */
async function visit(client: Client, player: number, times: Times): Promise<void> {
  const { query } = client
  const token = tokenOf(player)
  await play(client, token, times)
  await practise(client, token, times)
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

interface Closing {
  seconds: number
  answerTimes: number[]
}

/** Timed from the first group closed, while players take turns at prize plays. */
async function closeWeek({ db, server }: Site, players: number): Promise<Closing> {
  await reopenLastWeek(db)
  while ((await countOpenLastWeek(db)) === players) await sleep(100)
  const startedAt = performance.now()
  const times = noTimes()
  for (let player = 1; (await countOpenLastWeek(db)) > 0; player++) {
    await play(server.client, tokenOf(player), times)
    await sleep(200)
  }
  return { seconds: (performance.now() - startedAt) / 1000, answerTimes: times.Answer }
}

/** One request at a time, by `visitors` players spread over all, after as many to warm up. */
async function measure(players: number, visitors: number): Promise<Times & Closing> {
  const site = await openSite()
  await seedPlayers(site.db, players)
  await seedQuestions(site.db, 'prize', players / 2)
  await seedQuestions(site.db, 'practice', 500)
  await seedProgress(site.db, players)
  await seedHistory(site.db, players)
  await site.verifyLedger()

  const { client } = site.server
  while ((await client.query('', 'boards.list', { kind: 'school' })).rows.length === 0)
    await sleep(1000)
  const times = noTimes()
  for (const [offset, kept] of [noTimes(), times].entries()) {
    for (let visitor = 1; visitor <= visitors; visitor++) {
      await visit(client, (visitor * players) / visitors - offset, kept)
    }
    for (let count = 0; count < 5; count++) {
      await timed(kept.Dashboard, () => openDashboard(client))
      await timed(kept.Audience, () =>
        client.query(ADMIN_TOKEN, 'admin.dashboard.audience', undefined),
      )
    }
  }
  const closing = await closeWeek(site, players)
  await stopAll()
  return { ...times, ...closing }
}

function targetOf(work: keyof Times, ms: number, before: number): Figure['target'] {
  if (work === 'Audience') return undefined
  return work === 'Dashboard'
    ? { text: 'under 1 s', isMet: ms < 1000 }
    : { text: 'at most twice as slow, or under 20 ms', isMet: ms <= 2 * before || ms < 20 }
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
      target: targetOf(work, ms, before),
    }
  })
  const slowest = Math.max(0, ...full.answerTimes)
  const sizes = [players, players * ENTRIES_PER_PLAYER, players / 2].map((size) => format(size))
  return [
    { name: 'Players, ledger entries, questions', value: sizes.join(' / ') },
    ...figures,
    {
      name: 'Closing a week',
      value: format(full.seconds, 's'),
      target: { text: 'under a minute', isMet: full.seconds < 60 },
    },
    {
      name: 'Answers meanwhile, median and slowest',
      value: `${format(percentile(full.answerTimes, 0.5), 'ms')}, ${format(slowest, 'ms')}`,
      target: { text: 'none over 500 ms', isMet: slowest < 500 },
    },
  ]
}
