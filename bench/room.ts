import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { MINUTE, SECOND } from '@champion/shared/time'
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
import { stopAll, stopLater } from './running.ts'
import { CHOICES, seedPlayers, seedQuestions, seedRunningPlays, tokenOf } from './seed.ts'
import { cpuTimeOf, openSite, type Site } from './site.ts'

const QUESTIONS = Array.from({ length: 5 }, (_, index) => ({
  question: `Question ${index + 1} : quel fleuve traverse la ville de Kisangani avant d’atteindre Kinshasa ?`,
  options: ['Le fleuve Congo', 'La rivière Kasaï', 'La rivière Ubangi', 'La rivière Lomami'],
  answer: 'Le fleuve Congo',
  explanation:
    'Le Lualaba prend le nom de Congo à Kisangani, après les chutes Boyoma, puis décrit une grande boucle.',
}))
const PRIZE_PLAYERS = 20
/** With 15 rooms, this keeps all sockets under 1,000. */
const ANSWER_CONNECTIONS = 40
const WARM_UP_PLAYERS = 200

interface Stream {
  /** Resolves to the instant at which the stream brought this step. */
  reach: (step: number) => Promise<number>
  bytes: () => number
}

function follow(port: number, ticket: string): Stream {
  const arrivals = new Map<number, number>()
  const steps = new EventEmitter()
  const path = `/trpc/room.follow?input=${encodeURIComponent(JSON.stringify({ ticket }))}`
  const call = get({ host: '127.0.0.1', port, path, agent: false }, (response) => {
    response.setEncoding('utf8').on('error', () => undefined)
    response.on('data', (text: string) => {
      for (const [, step = ''] of text.matchAll(/"step":(\d+)/g)) {
        arrivals.set(Number(step), performance.now())
        steps.emit(step)
      }
    })
  }).on('error', () => undefined)
  stopLater(() => void call.destroy())
  return {
    async reach(step) {
      if (!arrivals.has(step))
        await once(steps, String(step), { signal: AbortSignal.timeout(MINUTE) })
      return arrivals.get(step) ?? NaN
    },
    bytes: () => (call.socket?.bytesRead ?? NaN) + (call.socket?.bytesWritten ?? NaN),
  }
}

interface Room {
  code: string
  host: string
  phones: (Stream & { token: string })[]
}

async function fillRoom(
  { server }: Site,
  shared: Client,
  first: number,
  size: number,
): Promise<Room> {
  const { client, port } = server
  const host = tokenOf(first)
  const set = await client.mutate(host, 'sets.create', {
    requestId: randomUUID(),
    title: 'Fleuves',
    questions: QUESTIONS,
  })
  const { code } = await client.mutate(host, 'room.create', {
    requestId: randomUUID(),
    setId: set.id,
    speedCounts: true,
  })
  follow(port, (await client.query(host, 'room.door', { code })).ticket ?? '')
  const phones = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const token = tokenOf(first + 1 + index)
      const { ticket } = await shared.mutate(token, 'room.join', {
        code,
        name: `Grâce Mbuyi ${index}`,
      })
      const stream = follow(port, ticket)
      await stream.reach(0)
      return { ...stream, token }
    }),
  )
  return { code, host, phones }
}

/** Returns the delay from each of the host's taps to each phone. */
async function play(
  { server }: Site,
  shared: Client,
  { code, host, phones }: Room,
  secondMs: number,
): Promise<number[]> {
  const delays: number[] = []
  for (let step = 0; step <= 2 * QUESTIONS.length; step++) {
    const tappedAt = performance.now()
    const tap = server.client.mutate(host, 'room.advance', { code, step })
    const isQuestion = step % 2 === 0 && step < 2 * QUESTIONS.length
    await Promise.all([
      tap,
      ...phones.map(async ({ reach, token }) => {
        delays.push((await reach(step + 1)) - tappedAt)
        if (!isQuestion) return
        await sleep((1 + 5 * Math.random()) * secondMs)
        await shared.mutate(token, 'room.answer', {
          code,
          position: step / 2 + 1,
          choice: Math.floor(4 * Math.random()),
        })
      }),
    ])
    await sleep(secondMs)
  }
  return delays
}

async function playForPrizes({ db, server }: Site, secondMs: number): Promise<number[]> {
  const times: number[] = []
  await Promise.all(
    (await seedRunningPlays(db, PRIZE_PLAYERS)).map(async ({ token, playId }) => {
      for (const [index, choice] of CHOICES.entries()) {
        await sleep(2 * SECOND + 9 * Math.random() * secondMs)
        await timed(times, () =>
          server.client.mutate(token, 'quiz.answer', { playId, position: index + 1, choice }),
        )
      }
    }),
  )
  return times
}

/** Of each process that is there now. */
async function databaseCpu({ db }: Site): Promise<Map<number, number>> {
  const { rows } = await db.query<{ pid: number }>(
    `SELECT pid FROM pg_stat_activity WHERE backend_type <> 'autovacuum worker'`,
  )
  return new Map(rows.map(({ pid }) => [pid, cpuTimeOf(pid)]))
}

/** Plays rooms until Node has optimised the code. Returns the share of a core that it then uses at rest. */
async function warmUp(site: Site): Promise<number> {
  const client = connect(site.server.port, undefined, ANSWER_CONNECTIONS)
  for (let round = 0; round < 3; round++)
    await play(site, client, await fillRoom(site, client, PRIZE_PLAYERS + 1, WARM_UP_PLAYERS), 20)
  client.close()
  await site.db.query('DELETE FROM rooms')
  await sleep(3 * SECOND)
  const before = cpuTimeOf(site.server.pid)
  await sleep(10 * SECOND)
  return (cpuTimeOf(site.server.pid) - before) / (10 * SECOND)
}

async function measure(count: number, size: number, secondMs: number): Promise<Figure[]> {
  const site = await openSite()
  const { server, db } = site
  await seedPlayers(db, PRIZE_PLAYERS + Math.max(WARM_UP_PLAYERS + 1, count * (size + 1)))
  await seedQuestions(db, 'prize', 50)
  const idleShare = count === 1 ? await warmUp(site) : NaN
  const shared = connect(server.port, undefined, ANSWER_CONNECTIONS)
  stopLater(shared.close)
  const rooms: Room[] = []
  for (let index = 0; index < count; index++)
    rooms.push(await fillRoom(site, shared, PRIZE_PLAYERS + 1 + index * (size + 1), size))

  const startedAt = performance.now()
  const [serverBefore, databaseBefore] = [cpuTimeOf(server.pid), await databaseCpu(site)]
  const [prizeTimes, ...delays] = await Promise.all([
    count > 1 ? playForPrizes(site, secondMs) : [],
    ...rooms.map((room) => play(site, shared, room, secondMs)),
  ])
  const answers = count * size * QUESTIONS.length
  const serverMs = (cpuTimeOf(server.pid) - serverBefore) / answers
  const idleMs = (idleShare * (performance.now() - startedAt)) / answers
  const databaseMs =
    [...(await databaseCpu(site))].reduce(
      (sum, [pid, ms]) => sum + ms - (databaseBefore.get(pid) ?? 0),
      0,
    ) / answers
  const bytes = rooms
    .flatMap(({ phones }) => phones)
    .reduce((sum, phone) => sum + phone.bytes(), shared.bytes())
  const stored = (await db.query('SELECT FROM room_answers')).rowCount ?? 0
  await stopAll()

  const name = (figure: string): string => `${count} × ${size}: ${figure}`
  return [
    atMost(name('answers lost'), answers - stored, 0),
    under(name('bytes per player'), bytes / count / size / 1000, 12, 'kB'),
    under(name('p99 from tap to phone'), percentile(delays.flat(), 0.99), 500, 'ms'),
    ...(count > 1
      ? [under(name('p99 prize answer'), percentile(prizeTimes, 0.99), 500, 'ms')]
      : [
          under(name('server CPU per answer'), serverMs, 4, 'ms'),
          { name: name('of which a server at rest uses'), value: format(idleMs, 'ms') },
          { name: name('PostgreSQL CPU per answer'), value: format(databaseMs, 'ms') },
        ]),
  ]
}

export const run: Benchmark = async ({ isSmall, players }) => {
  if (players) return measure(1, players, SECOND)
  if (isSmall) return measure(2, 10, SECOND / 10)
  return [
    ...(await measure(1, 50, SECOND)),
    ...(await measure(1, 300, SECOND)),
    ...(await measure(15, 60, SECOND)),
  ]
}
