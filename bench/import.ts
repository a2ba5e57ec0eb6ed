import { setTimeout as sleep } from 'node:timers/promises'
import type { ImportEvent } from '../apps/server/src/router.ts'
import { atMost, type Benchmark, format, percentile, timed, under } from './benchmark.ts'
import type { Client } from './client.ts'
import { stopAll } from './running.ts'
import {
  ADMIN_TOKEN,
  CHOICES,
  type RunningPlay,
  seedPlayers,
  seedQuestions,
  seedRunningPlays,
} from './seed.ts'
import { openSite } from './site.ts'

const ANSWER_EVERY_MS = 50
/** Enough answers for four minutes. */
const PLAYS = 1000

interface Import {
  seconds: number
  peakMemory: number
  worstAnswerMs: number
}

/** A teacher's sheet, with texts as long as the starter bank's. */
function sheetOf(count: number): Buffer {
  const rows = Array.from({ length: count }, (_, n) =>
    [
      `Parmi ces propositions, laquelle répond à la question importée numéro ${n} ?`,
      ...['Première', 'Deuxième', 'Troisième', 'Quatrième'].map((rank) => `${rank} idée ${n}`),
      'ABCD'[n % 4],
      `Matière ${n % 12}`,
      'Voici, en une phrase, la raison pour laquelle cette réponse est la bonne.',
    ].join(';'),
  )
  return Buffer.from(['Question;A;B;C;D;Bonne réponse;Catégorie;Explication', ...rows].join('\r\n'))
}

async function upload(client: Client, file: Buffer, count: number): Promise<void> {
  const reply = await client.send(ADMIN_TOKEN, '/api/admin/questions/import', file)
  const last = JSON.parse(reply.trim().split('\n').at(-1) ?? '') as ImportEvent
  if (!('report' in last) || last.report.imported !== count) {
    throw new Error(`The import ended with ${JSON.stringify(last).slice(0, 500)}`)
  }
}

/** Returns the latency of each answer. */
async function keepAnswering(
  client: Client,
  plays: RunningPlay[],
  until: AbortSignal,
): Promise<number[]> {
  const latencies: number[] = []
  for (const { token, playId } of plays) {
    for (const [index, choice] of CHOICES.entries()) {
      if (until.aborted) return latencies
      await timed(latencies, () =>
        client.mutate(token, 'quiz.answer', { playId, position: index + 1, choice }),
      )
      await sleep(ANSWER_EVERY_MS)
    }
  }
  return latencies
}

/** Imports through the desk, on a new server, while a player answers. */
async function measure(count: number): Promise<Import> {
  const { db, server } = await openSite()
  await seedPlayers(db, PLAYS)
  await seedQuestions(db, 'prize', 500)
  const plays = await seedRunningPlays(db, PLAYS)
  const file = sheetOf(count)
  const ended = new AbortController()
  await keepAnswering(server.client, plays.slice(0, 2), ended.signal)

  const times: number[] = []
  const [latencies] = await Promise.all([
    keepAnswering(server.client, plays.slice(2), ended.signal),
    timed(times, () => upload(server.client, file, count)).finally(() => ended.abort()),
  ])
  const peakMemory = server.peakMemory()
  await stopAll()
  return {
    seconds: percentile(times, 1) / 1000,
    peakMemory,
    worstAnswerMs: percentile(latencies, 1),
  }
}

export const run: Benchmark = async ({ isSmall }) => {
  const count = isSmall ? 2000 : 50_000
  const tenth = await measure(count / 10)
  const full = await measure(count)
  return [
    { name: `${format(count / 10)} questions, CSV`, value: format(tenth.seconds, 's') },
    under(`${format(count)} questions, CSV`, full.seconds, 30, 's'),
    atMost('Times as long for ten times the rows', full.seconds / tenth.seconds, 12),
    under('Peak server memory', full.peakMemory, 500, 'MB'),
    under('Slowest answer to a player meanwhile', full.worstAnswerMs, 1000, 'ms'),
  ]
}
