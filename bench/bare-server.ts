// The baseline of the `answer` benchmark: the product's SQL behind node:http and pg alone.
import { createServer } from 'node:http'
import pg from 'pg'
import type { AnswerInput } from '../apps/server/src/games/engine/play.engine.ts'
import type { Play } from '../apps/server/src/games/engine/play.rules.ts'
import { parseConfig } from '../apps/server/src/platform/config.ts'
import { sha256 } from '../apps/server/src/platform/secrets.ts'
import { recordStatements } from './answer-statements.ts'
import { CHOICES } from './seed.ts'

const { host, port, databaseUrl, databasePoolSize } = parseConfig(process.env)
if (!databaseUrl) throw new Error('DATABASE_URL is required')
const pool = new pg.Pool({
  connectionString: databaseUrl,
  max: databasePoolSize,
  idleTimeoutMillis: 0,
})
const byPosition = await Promise.all(CHOICES.map((_, index) => recordStatements(index + 1)))

async function answer(token: string, body: string): Promise<string> {
  const { playId, position } = JSON.parse(body) as AnswerInput
  const blanks = { tokenHash: sha256(token), playId, userId: '', now: Date.now() }
  let questions: Play['questions'] = []
  for (const statement of byPosition[position - 1] ?? []) {
    const [row] = (await pool.query<Partial<Play>>(statement(blanks))).rows
    if (!row) throw new Error(`No row for ${statement(blanks).text}`)
    blanks.userId = row.userId ?? blanks.userId
    questions = row.questions ?? questions
  }
  const { text, category, options } = questions[position] ?? {}
  const correctChoice = questions[position - 1]?.answerIndex
  return JSON.stringify({ result: { data: { correctChoice, next: { text, category, options } } } })
}

createServer({ keepAliveTimeout: 0 }, (request, response) => {
  if (request.method === 'GET') return void response.end()
  let body = ''
  request.on('data', (chunk: Buffer) => (body += chunk.toString()))
  request.on('end', () => {
    answer(request.headers.authorization?.slice('Bearer '.length) ?? '', body).then(
      (reply) => response.setHeader('Content-Type', 'application/json').end(reply),
      (error: Error) => response.writeHead(500).end(error.message),
    )
  })
}).listen(port, host)
