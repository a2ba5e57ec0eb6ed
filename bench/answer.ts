import { fileURLToPath } from 'node:url'
import { atMost, type Benchmark, format, percentile } from './benchmark.ts'
import { connect } from './client.ts'
import { CHOICES, seedPlayers, seedQuestions, seedRunningPlays } from './seed.ts'
import { openSite, type Server, type Site, startServer } from './site.ts'

const CONNECTIONS = 32
const TURNS = 5
const BARE_SERVER = [
  '--import',
  import.meta.resolve('tsx'),
  fileURLToPath(new URL('bare-server.ts', import.meta.url)),
]

interface Turn {
  perSecond: number
  statementsPerAnswer: number
}

/** Answers `count` whole plays as fast as the server can, then checks what it stored. */
async function takeTurn({ db }: Site, { port }: Server, count: number): Promise<Turn> {
  const plays = await seedRunningPlays(db, count)
  await db.query('VACUUM ANALYZE plays')
  await db.query('SELECT pg_stat_statements_reset()')
  const client = connect(port)
  const waiting = plays.values()
  const startedAt = performance.now()
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      for (const { token, playId } of waiting) {
        for (const [index, choice] of CHOICES.entries()) {
          await client.mutate(token, 'quiz.answer', { playId, position: index + 1, choice })
        }
      }
    }),
  ).finally(client.close)
  const seconds = (performance.now() - startedAt) / 1000

  // The background jobs' statements run far less than once a play, which leaves them out.
  const { rows } = await db.query<{ statements: number; finished: number }>(
    `SELECT (SELECT sum(calls)::int FROM pg_stat_statements WHERE calls >= ${count / 2}) AS statements,
       count(*)::int AS finished
     FROM plays WHERE id = ANY ($1) AND status = 'finished' AND score = 4`,
    [plays.map(({ playId }) => playId)],
  )
  if (rows[0]?.finished !== count) throw new Error('Some plays were not stored as answered')
  const answers = count * CHOICES.length
  return { perSecond: answers / seconds, statementsPerAnswer: rows[0].statements / answers }
}

export const run: Benchmark = async ({ isSmall }) => {
  const plays = isSmall ? 100 : 2000
  const site = await openSite({ extension: 'pg_stat_statements' })
  await site.db.query('CREATE EXTENSION pg_stat_statements')
  await seedPlayers(site.db, plays)
  await seedQuestions(site.db, 'prize', 500)
  await site.db.query('ANALYZE')
  const bareServer = await startServer(BARE_SERVER, site.databaseUrl)

  // In turns, so that a noisy moment hits both. The first only warms them up.
  const product: Turn[] = []
  const bare: Turn[] = []
  for (let turn = 0; turn <= TURNS; turn++) {
    product.push(await takeTurn(site, site.server, plays))
    bare.push(await takeTurn(site, bareServer, plays))
  }
  const median = (turns: Turn[], key: keyof Turn): number =>
    percentile(
      turns.slice(1).map((turn) => turn[key]),
      0.5,
    )

  const ratio = median(product, 'perSecond') / median(bare, 'perSecond')
  const statements = median(product, 'statementsPerAnswer')
  return [
    {
      name: `\`quiz.answer\`, ${CONNECTIONS} connections, median of ${TURNS} turns`,
      value: format(median(product, 'perSecond'), 'a second'),
    },
    {
      name: 'Bare node:http and pg, same SQL',
      value: format(median(bare, 'perSecond'), 'a second'),
    },
    {
      name: 'Share of the bare rate',
      value: format(ratio),
      target: { text: 'at least 0.8', isMet: ratio >= 0.8 },
    },
    atMost('Statements an answer, sign-in check included', statements, 3),
  ]
}
