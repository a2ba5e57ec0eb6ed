// The shipped Caddyfile before two built servers, and PgBouncer in transaction mode behind them.
import { randomBytes, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { ClientHttp2Stream } from 'node:http2'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveQuestion } from '@champion/shared/play'
import { MAX_SEATS } from '@champion/shared/together'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import type { RoomView } from '../apps/server/src/games/room/room-view.ts'

import { freePort } from '../scripts/free-port.ts'
import { type Caddy, startCaddy } from './testing/caddy.ts'
import { clientOf, expectHomePage } from './testing/client.ts'
import { startPgBouncer } from './testing/pgbouncer.ts'
import { query, startPostgres } from './testing/postgres.ts'
import {
  CHAMPION_QUIZ,
  eventually,
  run,
  type Server,
  temporaryDirectory,
} from './testing/processes.ts'
import { PHONE, RIGHT, startProduction } from './testing/production.ts'

type Line = Awaited<ReturnType<Caddy['dial']>>
type Site = Awaited<ReturnType<typeof startSite>>
type Phone = Awaited<ReturnType<Site['phoneOf']>>

async function startSite(scale = 1) {
  const url = `https://quiz.example.test:${await freePort()}`
  const production = await startProduction({
    port: await freePort(),
    async settings(direct) {
      // Instants would be an hour out if the pooler lost the servers' time zone.
      await query(direct, `ALTER DATABASE champion SET TimeZone = 'Africa/Kinshasa'`)
      return {
        PUBLIC_URL: url,
        TRUSTED_PROXIES: '1',
        DATABASE_URL: await startPgBouncer(direct),
        DIRECT_DATABASE_URL: direct,
        // A busy test machine must not turn new plays away.
        MAX_EVENT_LOOP_DELAY_MS: '0',
      }
    },
  })
  const caddy = await startCaddy(url, production.servers, scale)

  async function phoneOf(token: string) {
    const line = await caddy.dial()
    // Like the website, which gives a key to every mutation but those of a running clock.
    const api = clientOf(url, token, {}, (to, init) => {
      const request = new Request(to, init)
      if (request.method === 'POST' && !/\.(answer|start|advance)$/.test(request.url))
        request.headers.set('Idempotency-Key', randomUUID())
      return line.fetch(request)
    })
    return { ...line, api, token }
  }
  const admin = await phoneOf(production.adminToken)

  async function newPlayer(name: string) {
    const phone = await phoneOf(await production.signUp(`${name}@example.test`))
    const { id } = await phone.api.wallet.declareDeposit.mutate({
      phone: PHONE,
      transactionId: `CI${randomBytes(4).readUInt32BE()}`,
    })
    await admin.api.admin.deposits.approve.mutate({ id, amount: 50_000 })
    return phone
  }
  return { ...production, url, caddy, admin, phoneOf, newPlayer }
}

const openStream = (line: Line, ticket: string) =>
  line.open(`/trpc/room.follow?input=${encodeURIComponent(JSON.stringify({ ticket }))}`)

/** Follows a room by its stream alone, and connects again when a server ends it, as `EventSource` does. */
function follow(line: Line, ticket: string) {
  const seen = { view: {} as Partial<RoomView>, endings: [] as string[] }
  void (async () => {
    while (seen.view.phase !== 'podium') {
      let last = ''
      for await (const text of createInterface(openStream(line, ticket))) {
        if (text.startsWith('data: {')) Object.assign(seen.view, JSON.parse(text.slice(6)))
        if (text.startsWith('event: ')) last = text.slice(7)
      }
      seen.endings.push(last)
    }
  })().catch((error: unknown) => seen.endings.push(String(error)))
  return seen
}

async function openRoom(host: Phone, length: number) {
  const questions = Array.from({ length }, (_, index) => ({
    question: `Énoncé ${index} ?`,
    options: [RIGHT, 'Faux'],
    answer: RIGHT,
  }))
  const { id: setId } = await host.api.sets.create.mutate({
    requestId: randomUUID(),
    title: 'Fleuves',
    questions,
  })
  return host.api.room.create.mutate({ requestId: randomUUID(), setId, seconds: null })
}

/** Loses on purpose, as the day's prizes are capped. */
async function play({ api }: Phone) {
  const { playId, question: first } = await api.quiz.start.mutate({ requestId: randomUUID() })
  for (let question: LiveQuestion | null = first; question;) {
    await sleep(300)
    const isRight: boolean = question.position <= 2
    const choice: number = question.options.indexOf(isRight ? RIGHT : 'Faux A')
    const reply: Awaited<ReturnType<typeof api.quiz.answer.mutate>> = await api.quiz.answer.mutate({
      playId,
      position: question.position,
      choice,
    })
    expect(reply.verdict).toBe(isRight ? 'correct' : 'wrong')
    question = reply.next
  }
}

async function upload({ fetch, token }: Phone, side: number) {
  const raw = { width: side, height: side, channels: 3 } as const
  const body = await sharp(randomBytes(side * side * 3), { raw })
    .png()
    .toBuffer()
  const headers = { Authorization: `Bearer ${token}` }
  const reply = await fetch('/api/admin/pictures', { method: 'POST', headers, body })
  expect(reply.status).toBe(200)
  const picture = await fetch(((await reply.json()) as { src: string }).src)
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({ format: 'webp' })
}

/** Established connections to a server, from Linux's own table. */
function connectionsTo({ host, port }: Server) {
  const hex = (value: number, width: number) => value.toString(16).padStart(width, '0')
  const address = host
    .split('.')
    .reverse()
    .map((byte) => hex(Number(byte), 2))
    .join('')
  const pattern = new RegExp(`: ${address}:${hex(port, 4)} (\\S+) 01 `, 'gi')
  return Array.from(readFileSync('/proc/net/tcp', 'utf8').matchAll(pattern), ([, peer]) => peer!)
}

const failuresIn = (log: string) =>
  log.split('\n').filter((line) => /"level":("error"|50)|"status":5/.test(line))

test('plays, a room, uploads and the webhook go through a rolling restart with no failed request', async () => {
  const site = await startSite()
  const { servers, bot, admin, url } = site
  const [player, host, pupil] = [
    await site.newPlayer('joueur'),
    await site.newPlayer('hote'),
    await site.newPlayer('eleve'),
  ]
  const telegram = await site.caddy.dial()
  const { code } = await openRoom(host, 100)
  const { ticket } = await pupil.api.room.join.mutate({ code, name: 'Élève' })
  const room = follow(pupil, ticket)
  const [{ params: webhook }] = bot.callsTo('setWebhook') as [any]
  const chats: number[] = []
  const counts = { plays: 0, questions: 0, uploads: 0 }

  const activities = [
    async () => {
      await play(player)
      counts.plays++
    },
    async () => {
      for (const phase of ['question', 'reveal']) {
        const { step } = await host.api.room.state.query({ code })
        await host.api.room.advance.mutate({ code, step })
        await eventually(() => expect(room.view).toMatchObject({ phase, step: step + 1 }), 0.5)
        if (phase === 'reveal') break
        const { position, options } = room.view.question!
        await pupil.api.room.answer.mutate({ code, position, choice: options.indexOf(RIGHT) })
        await sleep(1000)
      }
      expect(room.view.me!.gained).toBeGreaterThan(0)
      counts.questions++
    },
    // One that Caddy holds whole, and one that it passes on as it comes.
    () => upload(admin, counts.uploads++ % 2 ? 100 : 700),
    async () => {
      const id = 9000 + chats.length
      const reply = await telegram.fetch(webhook.url, {
        method: 'POST',
        headers: { 'X-Telegram-Bot-Api-Secret-Token': webhook.secret_token },
        body: JSON.stringify(bot.updates.text({ id, first_name: 'Grâce' }, '/start')),
      })
      expect(reply.status).toBe(200)
      chats.push(id)
      await sleep(200)
    },
    () => expectHomePage(url, player.fetch),
    // Neither keyed nor a play's, so Caddy never sends it twice: only the server's care saves it.
    ...Array.from({ length: 4 }, () => async () => {
      await clientOf(url, player.token, {}, player.fetch).privacy.exportLink.mutate()
    }),
  ]

  let isOver = false
  async function restart() {
    for (const batch of [[servers[0]!], [servers[1]!], [servers[0]!], [servers[1]!], servers]) {
      await sleep(3000)
      const stoppedAt = performance.now()
      const codes = await Promise.all(batch.map((server) => server.stop('SIGTERM')))
      expect(codes).toEqual(batch.map(() => 0))
      // A room's stream must not hold a server for the 10 s that requests get.
      expect(performance.now() - stoppedAt).toBeLessThan(9000)
      await Promise.all(batch.map((server) => server.start()))
    }
    await sleep(3000)
  }
  const outcomes = await Promise.allSettled(
    [
      restart,
      ...activities.map((activity) => async () => {
        // oxlint-disable-next-line no-unmodified-loop-condition -- the others set it
        while (!isOver) await activity()
      }),
    ].map((work) => work().finally(() => (isOver = true))),
  )

  expect(failuresIn(site.caddy.daemon.log)).toEqual([])
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  expect(Math.min(...Object.values(counts), chats.length)).toBeGreaterThanOrEqual(5)
  await host.api.room.end.mutate({ code })
  await eventually(() => expect(room.view.phase).toBe('podium'), 0.5)
  expect(room.endings.length).toBeGreaterThanOrEqual(3)
  expect(new Set(room.endings)).toEqual(new Set(['return']))
  await eventually(() => expect(chats.filter((id) => bot.messagesTo(id).length === 0)).toEqual([]))
  expect(servers.flatMap(({ output }) => failuresIn(output))).toEqual([])
  expect(
    await query(
      site.databaseUrl,
      `SELECT count(*)::int AS plays, max("startedAt") BETWEEN now() - interval '10 min' AND now() AS "isOnTime" FROM plays`,
    ),
  ).toEqual([{ plays: counts.plays, isOnTime: true }])
  await site.cli(['ledger', 'verify'])
})

test('more streams than Caddy lets through hold up no play, and calls reuse their connections', async () => {
  // Half of each bound, as both ends of every connection are on this machine.
  const site = await startSite(0.5)
  const [kept, stopped] = site.servers as [Server, Server]
  const [player, host] = [await site.newPlayer('joueur'), await site.newPlayer('hote')]
  await stopped.stop('SIGTERM')
  const { code } = await openRoom(host, 2)
  const { ticket } = await player.api.room.join.mutate({ code, name: 'Élève' })

  const live = new Set<ClientHttp2Stream>()
  const streams: ClientHttp2Stream[] = []
  for (let phones = 0; phones < 3; phones++) {
    const line = await site.caddy.dial()
    for (let count = 0; count < 100; count++) {
      const stream = openStream(line, ticket).on('error', () => undefined)
      streams.push(stream.on('data', () => live.add(stream)))
    }
  }
  await eventually(() => expect(live.size).toBeGreaterThan(MAX_SEATS / 2), 1)
  await sleep(3000)
  await play(player)
  await upload(site.admin, 100)
  // What a phone does while its stream waits.
  expect(await player.api.room.state.query({ code })).toMatchObject({ phase: 'lobby' })
  expect(live.size).toBe(275)
  for (const stream of [...live].slice(0, 25)) stream.close()
  await eventually(() => expect(live.size).toBe(300), 1)
  for (const stream of streams) stream.close()
  await eventually(() => expect(connectionsTo(kept).length).toBeLessThan(10), 1)

  const lines = await Promise.all(Array.from({ length: 5 }, () => site.phoneOf(player.token)))
  const peers = new Set<string>()
  for (let wave = 0; wave < 5; wave++) {
    await Promise.all(
      lines.flatMap(({ api }) => Array.from({ length: 100 }, () => api.wallet.summary.query())),
    )
    for (const peer of connectionsTo(kept)) peers.add(peer)
  }
  // 2,500 calls, 500 at a time. Caddy's default would keep 32 connections and close the others.
  expect(connectionsTo(kept).length).toBeGreaterThan(50)
  expect(peers.size).toBeLessThan(110)
  const bounds = Array.from(site.caddy.adapted.matchAll(/"max_conns_per_host":(\d+)/g))
  expect(bounds).toHaveLength(site.caddy.adapted.match(/"reverse_proxy"/g)!.length)
  expect(bounds.reduce((sum, [, bound]) => sum + Number(bound), 0)).toBeLessThanOrEqual(1000)

  await kept.stop('SIGTERM')
  const headers = { 'X-Telegram-Bot-Api-Secret-Token': site.env.TELEGRAM_WEBHOOK_SECRET }
  const reply = await player.fetch(`/telegram/webhook?${ticket}`, { method: 'POST', headers })
  expect(reply.status).toBe(502)
  await eventually(() => expect(site.caddy.daemon.log).toContain('"status":502'), 0.5)
  expect(site.caddy.daemon.log).not.toContain(site.env.TELEGRAM_WEBHOOK_SECRET)
  expect(site.caddy.daemon.log).not.toContain(ticket)
})

test('the commands go round PgBouncer, and doctor says what its set-up lacks', async () => {
  const cwd = temporaryDirectory()
  const postgres = await startPostgres()
  const [direct, other] = [
    await postgres.createDatabase('champion'),
    await postgres.createDatabase('other'),
  ]
  const pooled = await startPgBouncer(direct)
  const cli = (DATABASE_URL: string, DIRECT_DATABASE_URL: string, ...args: string[]) =>
    run([...CHAMPION_QUIZ, ...args], { cwd, env: { DATABASE_URL, DIRECT_DATABASE_URL } })

  expect(await cli(pooled, direct, 'doctor')).toMatch(/ok +Pooler/)
  const saved = /\d+ rows/.exec(await cli(pooled, direct, 'backup', 'saved'))![0]
  // A command's hour would otherwise stay on a connection that the servers use next.
  expect(await query(pooled, 'SHOW statement_timeout')).toEqual([{ statement_timeout: '10s' }])
  await expect(cli(pooled, other, 'doctor')).rejects.toThrow('reach different databases')
  await expect(
    cli(await startPgBouncer(direct, { setsTimeouts: false }), direct, 'doctor'),
  ).rejects.toThrow('connect_query=')

  const empty = await postgres.createDatabase('empty')
  expect(await cli(await startPgBouncer(empty), empty, 'restore', 'saved')).toContain(saved)
})
