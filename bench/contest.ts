import { setTimeout as sleep } from 'node:timers/promises'
import { type LiveQuestion, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { addMs, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import {
  atMost,
  type Benchmark,
  type Figure,
  format,
  percentile,
  timed,
  under,
} from './benchmark.ts'
import { connect } from './client.ts'
import { ADMIN_TOKEN, playerIdSql, RIGHT, seedPlayers, seedQuestions, tokenOf } from './seed.ts'
import { openSite, type Site, waitFor } from './site.ts'

const FEE = 1000
const PRIZE = 10_000

interface Crowd {
  players: number
  /** How long one of the players' seconds lasts. */
  secondMs: number
  latencies: number[]
  resultLatencies: number[]
  errors: unknown[]
}

/** Gives each player the fee and a seat, then moves the start of the contest to now. */
async function openContest({ db, server }: Site, { players, secondMs }: Crowd): Promise<string> {
  await seedQuestions(db, 'contest', 50)
  const { id } = await server.client.mutate(ADMIN_TOKEN, 'admin.contests.create', {
    startsAt: addMs(new Date(), HOUR).toISOString(),
    endsAt: addMs(new Date(), 2 * HOUR).toISOString(),
    fee: FEE,
    prize: PRIZE,
    seats: players,
  })
  await db.query(`
    WITH entries AS (
      INSERT INTO contest_entries (id, "contestId", "userId", fee, prize, "createdAt")
      SELECT gen_random_uuid(), '${id}', ${playerIdSql('n')}, ${FEE}, ${PRIZE}, now()
      FROM generate_series(1, ${players}) n RETURNING id, "userId")
    SELECT ledger_post('deposit:' || id, 'deposit', 'Dépôt', now(), 'mobile_money', 'wallet', "userId", ${FEE})
      AND ledger_post('contest-fee:' || id, 'contest_fee', 'Inscription', now(), 'wallet', 'fees', "userId", ${FEE})
    FROM entries;
    ANALYZE`)
  await db.query(`
    UPDATE contests SET "seatsTaken" = seats, "entryClosesAt" = now(), "startsAt" = now(),
      "endsAt" = now() + interval '${40 * secondMs} milliseconds' WHERE id = '${id}'`)
  return id
}

const isWinner = (player: number): boolean => player % 3 === 0

/** One phone, on its own connection. Returns the choices that it sent. */
async function play(
  site: Site,
  crowd: Crowd,
  contestId: string,
  player: number,
): Promise<number[]> {
  const pause = (from: number, to: number): Promise<void> =>
    sleep((from + Math.random() * (to - from)) * crowd.secondMs)
  const token = tokenOf(player)
  const client = connect(site.server.port)
  const sent: number[] = []
  try {
    await pause(0, 10)
    const { playId, question: first } = await timed(crowd.latencies, () =>
      client.mutate(token, 'contest.start', { contestId }),
    )
    for (let question: LiveQuestion | null = first; question;) {
      await pause(3, 12)
      const position: number = question.position
      const isRight = isWinner(player) || position !== (player % QUESTIONS_PER_PLAY) + 1
      const choice: number = question.options.findIndex((text) => (text === RIGHT) === isRight)
      sent.push(choice)
      question = await timed(
        crowd.latencies,
        async () =>
          (await client.mutate(token, 'contest.answer', { playId, position, choice })).next,
      )
    }
  } catch (error) {
    crowd.errors.push(error)
  } finally {
    client.close()
  }
  return sent
}

/** Every phone asks for the results, spread out as the page spreads them. */
async function readResults({ server }: Site, crowd: Crowd): Promise<void> {
  const spreadMs = (1 + crowd.players / 100) * crowd.secondMs
  await Promise.all(
    Array.from({ length: crowd.players }, async (_, index) => {
      await sleep(Math.random() * spreadMs)
      await timed(crowd.resultLatencies, () =>
        server.client.query(tokenOf(index + 1), 'contest.board', undefined),
      ).catch((error: unknown) => crowd.errors.push(error))
    }),
  )
}

/** Plays one contest to its results, and compares what was stored with what was sent. */
async function playRound(site: Site, crowd: Crowd): Promise<{ lost: number; wrong: number }> {
  const contestId = await openContest(site, crowd)
  const readBalances = async (): Promise<{ balance: number; answers: { choice: number }[] }[]> =>
    (
      await site.db.query<{ balance: number; answers: { choice: number }[] }>(`
        SELECT u.balance, coalesce(p.answers, '[]') AS answers FROM generate_series(1, ${crowd.players}) n
        JOIN users u ON u.id = ${playerIdSql('n')}
        JOIN contest_entries e ON e."userId" = u.id AND e."contestId" = '${contestId}'
        LEFT JOIN plays p ON p.id = e."playId" ORDER BY n`)
    ).rows
  const before = await readBalances()
  const sent = await Promise.all(
    Array.from({ length: crowd.players }, (_, index) => play(site, crowd, contestId, index + 1)),
  )
  await waitFor('the results', 15 * MINUTE, async () => {
    const settled = `SELECT FROM contests WHERE id = $1 AND "settledAt" IS NOT NULL`
    return (await site.db.query(settled, [contestId])).rowCount === 1
  })
  await readResults(site, crowd)
  const after = await readBalances()

  const lost = sent.flatMap((choices, index) =>
    choices.filter((choice, place) => after[index]?.answers[place]?.choice !== choice),
  )
  const wrong = before.filter(
    ({ balance }, index) => after[index]?.balance !== balance + (isWinner(index + 1) ? PRIZE : 0),
  )
  return { lost: lost.length, wrong: wrong.length }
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

export const run: Benchmark = async ({ isSmall, rounds, players = isSmall ? 60 : 3000 }) => {
  const site = await openSite()
  await seedPlayers(site.db, players)
  const secondMs = isSmall ? SECOND / 10 : SECOND
  const crowd: Crowd = { players, secondMs, latencies: [], resultLatencies: [], errors: [] }
  const peaks: number[] = []
  let lostAnswers = 0
  let wrongPrizes = 0
  for (let round = 0; round < rounds; round++) {
    const { lost, wrong } = await playRound(site, crowd)
    lostAnswers += lost
    wrongPrizes += wrong
    peaks.push(site.server.peakMemory())
  }
  await site.verifyLedger()
  if (crowd.errors.length > 0) console.error('First error:', crowd.errors[0])

  const { latencies } = crowd
  return [
    { name: `Starts and answers from ${format(players)} players`, value: format(latencies.length) },
    atMost('Errors', crowd.errors.length, 0),
    atMost('Answers lost or timed out', lostAnswers, 0),
    atMost('Wallets with a wrong prize', wrongPrizes, 0),
    { name: 'Median latency', value: format(percentile(latencies, 0.5), 'ms') },
    under('p99 latency', percentile(latencies, 0.99), 500, 'ms'),
    {
      name: 'p99 latency of the results page',
      value: format(percentile(crowd.resultLatencies, 0.99), 'ms'),
    },
    under('Peak server memory', Math.max(...peaks), 400, 'MB'),
    ...(rounds > 1 ? [flatness(peaks)] : []),
  ]
}
