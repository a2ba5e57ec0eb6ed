import { setTimeout as sleep } from 'node:timers/promises'
import { boardSpreadMs, COUNTING_PAUSE_MS, startSpreadMs } from '@champion/shared/contest-crowd'
import { type LiveQuestion, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { SECOND } from '@champion/shared/time'
import {
  atMost,
  type Benchmark,
  type Figure,
  format,
  percentile,
  timed,
  under,
} from './benchmark.ts'
import { type Client, connect } from './client.ts'
import { recordContest, type Recording } from './record-contest.ts'
import { stopAll, stopLater } from './running.ts'
import { PRIZE, seedContest, type SeededContest } from './seed-contest.ts'
import { seedHistory } from './seed-history.ts'
import { playerIdSql, RIGHT, seedPlayers, seedQuestions, tokenOf } from './seed.ts'
import { openSite, type Site } from './site.ts'

/** As the Caddyfile shares them. Each is two sockets on this machine. */
const CONNECTIONS = { answers: 150, others: 200 }
/** In the players' seconds: how long the crowd takes to build up, to arrive, and may take to start. */
const [BUILD_UP, ARRIVALS, WINDOW] = [40, 180, 60]
const BOARD = '/trpc/contest.board'

interface Crowd {
  players: number
  /** How long one of the players' seconds lasts. */
  secondMs: number
  client: Client
  answering: Client
  recording: Recording
  latencies: Record<keyof Recording, number[]>
  errors: unknown[]
}

const isWinner = (player: number): boolean => player % 3 === 0

/** One phone. It sends what the browser sent, at the times that the page and a person would choose. */
async function takePart(
  crowd: Crowd,
  contest: SeededContest,
  player: number,
  sent: number[],
): Promise<void> {
  const { client, answering, recording, latencies, players, secondMs } = crowd
  const token = tokenOf(player)
  const pause = (from: number, to: number): Promise<void> =>
    sleep((from + Math.random() * (to - from)) * secondMs)
  const until = (instant: number): Promise<void> => sleep(Math.max(0, instant - Date.now()))
  const replay = (phase: keyof Recording, paths: string[]): Promise<unknown> =>
    Promise.all(paths.map((path) => timed(latencies[phase], () => client.fetch(token, path))))
  const isCall = (path: string): boolean => path.startsWith('/trpc/')
  const othersIn = (phase: keyof Recording): string[] =>
    recording[phase].filter((path) => !path.startsWith('/trpc/contest.'))

  await pause(0, BUILD_UP)
  await pause(0, ARRIVALS)
  const [page = '', ...rest] = recording.arrival
  for (const paths of [[page], rest.filter((path) => !isCall(path)), rest.filter(isCall)])
    await replay('arrival', paths)

  await until(
    contest.startsAt + Math.random() * startSpreadMs(players, contest.endsAt - contest.startsAt),
  )
  await pause(0.5, 3)
  const { playId, question: first } = await timed(latencies.attempt, () =>
    client.mutate(token, 'contest.start', { contestId: contest.id }),
  )
  for (let question: LiveQuestion | null = first; question;) {
    await pause(3, 12)
    const position: number = question.position
    const isRight = isWinner(player) || position !== (player % QUESTIONS_PER_PLAY) + 1
    const choice: number = question.options.findIndex((text) => (text === RIGHT) === isRight)
    sent.push(choice)
    question = await timed(
      latencies.attempt,
      async () =>
        (await answering.mutate(token, 'contest.answer', { playId, position, choice })).next,
    )
  }
  await replay('attempt', [
    ...othersIn('attempt'),
    ...recording.attempt.filter((path) => path === BOARD),
  ])

  // How often the board is asked for depends on how long this crowd takes to count.
  await until(contest.endsAt)
  for (let isCounting = true; isCounting;) {
    await sleep(COUNTING_PAUSE_MS + Math.random() * boardSpreadMs(players))
    const { past } = await timed(latencies.results, () =>
      client.query(token, 'contest.board', undefined),
    )
    isCounting = !past.some(({ id }) => id === contest.id)
  }
  await replay('results', othersIn('results'))
}

/** Plays one contest to its results, and compares what was stored with what was sent. */
async function playRound(
  site: Site,
  crowd: Crowd,
): Promise<{ lost: number; wrong: number; countedMs: number }> {
  const { players, secondMs } = crowd
  const contest = await seedContest(
    site,
    players,
    (BUILD_UP + ARRIVALS + 3) * secondMs,
    WINDOW * secondMs,
  )
  const contestId = contest.id
  const readBalances = async (): Promise<{ balance: number; answers: { choice: number }[] }[]> =>
    (
      await site.db.query<{ balance: number; answers: { choice: number }[] }>(`
        SELECT u.balance, coalesce(p.answers, '[]') AS answers FROM generate_series(1, ${crowd.players}) n
        JOIN users u ON u.id = ${playerIdSql('n')}
        JOIN contest_entries e ON e."userId" = u.id AND e."contestId" = '${contestId}'
        LEFT JOIN plays p ON p.id = e."playId" ORDER BY n`)
    ).rows
  const before = await readBalances()
  const sent = Array.from({ length: players }, (): number[] => [])
  await Promise.all(
    sent.map((choices, index) =>
      takePart(crowd, contest, index + 1, choices).catch((error: unknown) =>
        crowd.errors.push(error),
      ),
    ),
  )
  const after = await readBalances()

  const lost = sent.flatMap((choices, index) =>
    choices.filter((choice, place) => after[index]?.answers[place]?.choice !== choice),
  )
  const wrong = before.filter(
    ({ balance }, index) => after[index]?.balance !== balance + (isWinner(index + 1) ? PRIZE : 0),
  )
  const { rows } = await site.db.query<{ ms: number }>(
    'SELECT extract(epoch FROM "settledAt" - "endsAt")::float8 * 1000 AS ms FROM contests WHERE id = $1',
    [contestId],
  )
  return { lost: lost.length, wrong: wrong.length, countedMs: rows[0]?.ms ?? NaN }
}

/** The heap takes the first rounds to reach its size, so the later half is what must be flat. */
function flatness(peaks: number[]): Figure {
  const middle = peaks[Math.ceil(peaks.length / 2) - 1] ?? NaN
  return {
    name: 'Peak memory after each round',
    value: `${peaks.map((peak) => format(peak)).join(', ')} MB`,
    target: {
      text: 'at most 10 % more over the later half',
      isMet: Math.max(...peaks) <= 1.1 * middle,
    },
  }
}

export const run: Benchmark = async ({ isSmall, rounds, players = isSmall ? 60 : 10_000 }) => {
  const recording = await recordContest()
  await stopAll()
  const site = await openSite()
  await seedPlayers(site.db, players)
  await seedQuestions(site.db, 'prize', 500)
  await seedHistory(site.db, players)
  const client = connect(site.server.port, undefined, CONNECTIONS.others)
  const answering = connect(site.server.port, undefined, CONNECTIONS.answers)
  stopLater(client.close)
  stopLater(answering.close)
  const latencies: Crowd['latencies'] = { arrival: [], attempt: [], results: [] }
  const secondMs = isSmall ? SECOND / 10 : SECOND
  const crowd: Crowd = { players, secondMs, client, answering, recording, latencies, errors: [] }
  const peaks: number[] = []
  const total = { lost: 0, wrong: 0, countedMs: 0 }
  for (let round = 0; round < rounds; round++) {
    const { lost, wrong, countedMs } = await playRound(site, crowd)
    total.lost += lost
    total.wrong += wrong
    total.countedMs += countedMs
    peaks.push(site.server.peakMemory())
  }
  await site.verifyLedger()
  if (crowd.errors.length > 0) console.error('First error:', crowd.errors[0])

  const paths = Object.values(recording).flat()
  const calls = paths.flatMap((path) => /^\/trpc\/(.*)/.exec(path)?.[1] ?? [])
  return [
    { name: 'Requests from Chromium', value: `${paths.length}, of which ${calls.join(', ')}` },
    {
      name: `Requests replayed for ${format(players)} players`,
      value: format(Object.values(latencies).flat().length),
    },
    atMost('Errors', crowd.errors.length, 0),
    atMost('Answers lost or timed out', total.lost, 0),
    atMost('Wallets with a wrong prize', total.wrong, 0),
    {
      name: 'Median latency of starts and answers',
      value: format(percentile(latencies.attempt, 0.5), 'ms'),
    },
    ...Object.entries(latencies).map(([phase, times]) =>
      under(`p99 latency: ${phase}`, percentile(times, 0.99), 500, 'ms'),
    ),
    {
      name: 'From the close to the results',
      value: format(total.countedMs / rounds / SECOND, 's'),
    },
    under('Peak server memory', Math.max(...peaks), 400, 'MB'),
    ...(rounds > 1 ? [flatness(peaks)] : []),
  ]
}
