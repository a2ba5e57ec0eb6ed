import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveQuestion } from '@champion/shared/play'
import { addMs, HOUR } from '@champion/shared/time'
import { atMost, type Benchmark, format, percentile, timed, under } from './benchmark.ts'
import { type Client, connect } from './client.ts'
import { ADMIN_TOKEN, playerIdSql, RIGHT, seedPlayers, seedQuestions, tokenOf } from './seed.ts'
import { openSite, type Site } from './site.ts'

const ROUND_TRIP_MS = 20
const FEE = 1000
const THINKING_MS = 1500

interface Rush {
  isOver: boolean
  answerTimes: number[]
  startsPutOff: number
  errors: unknown[]
}

async function openContest({ db, server }: Site, players: number, seats: number): Promise<string> {
  await seedPlayers(db, players)
  await seedQuestions(db, 'contest', 50)
  await seedQuestions(db, 'prize', 2000)
  await db.query(`
    SELECT ledger_post('deposit:' || n, 'deposit', 'Dépôt', now(), 'mobile_money', 'wallet', ${playerIdSql('n')}, 100000)
    FROM generate_series(1, ${players}) n;
    UPDATE installation SET settings = '{"dailyPrizeBudget": 100000000, "dailyWinsPerPlayer": null}';
    ANALYZE`)
  const { id } = await server.client.mutate(ADMIN_TOKEN, 'admin.contests.create', {
    startsAt: addMs(new Date(), HOUR).toISOString(),
    endsAt: addMs(new Date(), 2 * HOUR).toISOString(),
    fee: FEE,
    seats,
  })
  return id
}

/** An overloaded server turns a new play away at no charge, and the page asks again. */
async function startPlay(
  client: Client,
  token: string,
  rush: Rush,
): Promise<{ playId: string; question: LiveQuestion }> {
  for (;;) {
    try {
      return await client.mutate(token, 'quiz.start', { requestId: randomUUID() })
    } catch (error) {
      if (!String(error).includes('SERVER_BUSY')) throw error
      rush.startsPutOff++
      await sleep(THINKING_MS)
    }
  }
}

/** Answers right, play after play, until the rush is over. */
async function keepPlaying(client: Client, token: string, rush: Rush): Promise<void> {
  while (!rush.isOver) {
    const { playId, question: first } = await startPlay(client, token, rush)
    for (let question: LiveQuestion | null = first; question;) {
      await sleep(Math.random() * 2 * THINKING_MS)
      const position: number = question.position
      const choice: number = question.options.indexOf(RIGHT)
      question = await timed(
        rush.answerTimes,
        async () => (await client.mutate(token, 'quiz.answer', { playId, position, choice })).next,
      )
    }
  }
}

const signUp = (client: Client, index: number): Promise<unknown> =>
  client.mutate('', 'auth.register', {
    firstName: 'Grâce',
    lastName: 'Mbuyi',
    phone: '0812345678',
    email: `eleve${index}@example.test`,
    password: 'mot-de-passe-solide',
    securityCode: '2580',
  })

export const run: Benchmark = async ({ isSmall }) => {
  const [entrants, newcomers, answering] = isSmall ? [25, 20, 5] : [250, 200, 20]
  const site = await openSite({ roundTripMs: ROUND_TRIP_MS })
  const contestId = await openContest(site, entrants + answering, entrants)
  // With a request key, as from a browser.
  const client = connect(site.server.port, () => ({ 'Idempotency-Key': randomUUID() }))
  const rush: Rush = { isOver: false, answerTimes: [], startsPutOff: 0, errors: [] }
  const many = (count: number, work: (index: number) => Promise<unknown>): Promise<unknown> =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        work(index + 1).catch((error: unknown) => rush.errors.push(error)),
      ),
    )

  const playing = many(answering, (index) => keepPlaying(client, tokenOf(entrants + index), rush))
  await sleep(THINKING_MS)
  rush.answerTimes.length = 0
  const [entryTimes, signUpTimes]: [number[], number[]] = [[], []]
  await Promise.all([
    many(entrants, (index) =>
      timed(entryTimes, () => client.mutate(tokenOf(index), 'contest.enter', { contestId })),
    ),
    many(newcomers, (index) => timed(signUpTimes, () => signUp(client, index))),
  ])
  const answerTimes = [...rush.answerTimes]
  rush.isOver = true
  await playing
  client.close()
  await site.verifyLedger()
  if (rush.errors.length > 0) console.error('First error:', rush.errors[0])

  const { rows } = await site.db.query<{ voided: number; stored: number }>(`
    SELECT (SELECT count(*)::int FROM plays WHERE status <> 'finished' OR score < 5) AS voided,
      (SELECT count(*)::int FROM contest_entries) + (SELECT count(*)::int FROM signups) AS stored`)
  const { voided = NaN, stored = NaN } = rows[0] ?? {}
  return [
    {
      name: `Answers from ${answering} players during the rush`,
      value: format(answerTimes.length),
    },
    atMost('Errors', rush.errors.length, 0),
    atMost('Plays voided or not won', voided, 0),
    atMost('Entries and sign-ups missing', entrants + newcomers - stored, 0),
    { name: 'New plays told to wait', value: format(rush.startsPutOff) },
    { name: 'Median answer', value: format(percentile(answerTimes, 0.5), 'ms') },
    under('p99 answer', percentile(answerTimes, 0.99), 1000, 'ms'),
    { name: `The last of ${entrants} entries`, value: format(Math.max(...entryTimes) / 1000, 's') },
    {
      name: `The last of ${newcomers} sign-ups`,
      value: format(Math.max(...signUpTimes) / 1000, 's'),
    },
  ]
}
