// FAULTS=5 makes a short run, and SEED picks another sequence of faults.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { GRACE_MS, PAUSE_MS, QUESTION_MS } from '@champion/shared/play'
import { expect, test } from 'vitest'
import { PASSWORD_GUESSES } from '../apps/server/src/people/account/password.ts'
import { seededRandom } from '../apps/server/src/testing/fakes.ts'
import { openChannels } from './testing/channel-traffic.ts'
import { clientOf } from './testing/client.ts'
import { query } from './testing/postgres.ts'
import { eventually, type Server } from './testing/processes.ts'
import { ADMIN_CHAT, CHANNEL, type Production, startProduction } from './testing/production.ts'
import { createTraffic, ITEM_PRICE, type Player, type Traffic } from './testing/traffic.ts'

const FAULTS = Number(process.env.FAULTS ?? 50)
const SEED = Number(process.env.SEED ?? 1)
const PLAYERS = 10
const CONTEST = { fee: 1000, prize: 10_000 }

const killAll = (servers: Server[]) => Promise.all(servers.map((server) => server.stop('SIGKILL')))
const startAll = (servers: Server[]) => Promise.all(servers.map((server) => server.start()))

function faultsOf({ servers, postgres, bot }: Production) {
  const kill = (victims: Server[]) => () => killAll(victims).then(() => startAll(victims))
  return Object.entries({
    'kill -9 the first server': kill(servers.slice(0, 1)),
    'restart PostgreSQL': postgres.restart,
    'take Telegram away': async () => {
      bot.setDown(true)
      await sleep(3000)
      bot.setDown(false)
    },
    'kill -9 both servers': kill(servers),
    'kill -9 the second server': kill(servers.slice(1)),
  })
}

async function openForBusiness(production: Production, traffic: Traffic) {
  const desk = clientOf(production.servers[0]!.url, production.adminToken).admin
  await desk.settings.update.mutate({
    freeQuizzes: 0,
    dailyPrizeBudget: null,
    dailyWinsPerPlayer: null,
  })
  const itemIds: string[] = []
  while (itemIds.length * PLAYERS < FAULTS) {
    const texts = { title: 'Cours', description: 'Un cours', category: 'Biologie' }
    const { id } = await desk.catalogue.create.mutate({
      ...texts,
      kind: 'course',
      price: ITEM_PRICE,
    })
    await desk.catalogue.saveLesson.mutate({ itemId: id, title: 'Leçon', body: 'Texte' })
    await desk.catalogue.setPublished.mutate({ id, isPublished: true })
    itemIds.push(id)
  }
  const players = await Promise.all(
    Array.from({ length: PLAYERS + 1 }, async (_, index) => {
      const email = `joueur${index}@example.test`
      const player: Player = {
        email,
        token: await production.signUp(email),
        entries: [],
        playIds: [],
        itemIds: [],
      }
      await traffic.deposit(player, 100_000)
      return player
    }),
  )
  return { itemIds, witness: players.pop()!, players }
}

/** Alternates between the servers, and returns the refusals. */
async function guessPassword({ servers }: Production, email: string, count: number) {
  const codes: string[] = []
  for (let guess = 0; guess < count; guess++) {
    const login = clientOf(servers[guess % 2]!.url).auth.login.mutate({
      email,
      password: 'mauvais',
    })
    codes.push(await login.then(String, (error: any) => error.data?.appCode))
  }
  return codes
}

/** Every server is down for the whole of a question, and between two runs of wrong passwords. */
async function expectLongOutageToBeFair(production: Production, traffic: Traffic, witness: Player) {
  const { max } = PASSWORD_GUESSES
  const before = await guessPassword(production, witness.email, max - 3)
  const { playId, question } = await traffic.startPlay(witness)
  const second = await traffic.answer(witness, playId, question)

  await killAll(production.servers)
  await sleep(PAUSE_MS + QUESTION_MS + GRACE_MS)
  await startAll(production.servers)

  expect(await traffic.answer(witness, playId, second!)).toBeNull()
  expect(witness.entries.slice(-2)).toEqual(['fee -200', 'refund 200'])
  expect([...before, ...(await guessPassword(production, witness.email, 5))]).toEqual([
    ...Array(max).fill('INVALID_CREDENTIALS'),
    ...Array(2).fill('TOO_MANY_ATTEMPTS'),
  ])
}

/** Returns once the contest has opened. Those who then play it do so among the faults. */
async function openContest({ adminToken, servers }: Production, players: Player[]) {
  const startsAt = Date.now() + 20_000
  const { id } = await clientOf(servers[0]!.url, adminToken).admin.contests.create.mutate({
    ...CONTEST,
    startsAt: new Date(startsAt).toISOString(),
    endsAt: new Date(startsAt + 60_000).toISOString(),
  })
  for (const player of players) {
    await clientOf(servers[1]!.url, player.token).contest.enter.mutate({ contestId: id })
    player.entries.push(`contest_fee ${-CONTEST.fee}`)
  }
  await sleep(startsAt - Date.now() + 100)
  return id
}

async function expectContestSettledOnce(
  { databaseUrl }: Production,
  players: Player[],
  absent: Player[],
) {
  const entries = await eventually(async () => {
    const rows = await query(
      databaseUrl,
      `SELECT email, outcome FROM contest_entries e JOIN users u ON u.id = e."userId"`,
    )
    expect(rows.filter(({ outcome }) => outcome)).toHaveLength(players.length)
    return rows
  }, 15)
  for (const player of players) {
    const { outcome } = entries.find(({ email }) => email === player.email)
    // All their answers were right, so only an outage can have kept them from winning.
    expect(absent.includes(player) ? ['refunded'] : ['won', 'refunded']).toContain(outcome)
    player.entries.push(
      outcome === 'won' ? `contest_prize ${CONTEST.prize}` : `refund ${CONTEST.fee}`,
    )
  }
  expect(entries.map(({ outcome }) => outcome)).toContain('won')
}

async function expectBooksToMatch(
  { databaseUrl, servers }: Production,
  { requests }: Traffic,
  players: Player[],
) {
  for (const { email, token, entries, playIds, itemIds } of players) {
    const own = async (value: string, from: string) =>
      (
        await query(
          databaseUrl,
          `SELECT ${value} AS value FROM ${from} WHERE "userId" = (SELECT id FROM users WHERE email = '${email}')`,
        )
      )
        .map((row) => row.value as string)
        .sort()
    expect(
      await own(`type || ' ' || amount`, `ledger_postings JOIN ledger_entries ON id = "entryId"`),
    ).toEqual(entries.toSorted())
    expect(await own('id', `(SELECT * FROM plays WHERE kind = 'prize') p`)).toEqual(
      playIds.toSorted(),
    )
    expect(await own('"itemId"', 'purchases')).toEqual(itemIds.toSorted())
    const { balance } = await clientOf(servers[0]!.url, token).wallet.summary.query()
    expect(balance).toBe(entries.reduce((sum, entry) => sum + Number(entry.split(' ')[1]), 0))
  }
  const stored = await query(
    databaseUrl,
    'SELECT id, status::text FROM deposits UNION ALL SELECT id, status::text FROM withdrawals',
  )
  const statuses = (rows: { id: string; status: string }[]) =>
    rows.map(({ id, status }) => `${id} ${status}`).sort()
  expect(statuses(stored)).toEqual(statuses(requests))
}

async function expectEveryAlert({ databaseUrl, bot, mails }: Production, { requests }: Traffic) {
  const outbox = (where: string) =>
    query(databaseUrl, `SELECT lane, "lastError" FROM outbox WHERE ${where}`)
  await eventually(async () => expect(await outbox('"doneAt" IS NULL')).toEqual([]), 15)
  expect(await outbox('"hasFailed"')).toEqual([])

  const cards = await query(databaseUrl, 'SELECT "subjectId", "messageId" FROM admin_cards')
  for (const { id, card } of requests.filter((each) => each.card)) {
    const messageId = cards.find(({ subjectId }) => subjectId === id)?.messageId
    expect(
      bot.messagesTo(ADMIN_CHAT).find((message) => message.id === messageId)?.text ??
        `no card for ${id}`,
    ).toContain(card)
  }
  const unmailed = requests.filter(
    ({ to, mail }) => mail && !mails.some((sent) => sent.to === to && sent.body.includes(mail)),
  )
  expect(unmailed).toEqual([])

  // A crash may send a message twice, but two servers must not each schedule it.
  const announcements = new Set(bot.messagesTo(CHANNEL).map(({ text }) => text))
  expect(announcements.size).toBeGreaterThanOrEqual(2)
  expect(await outbox(`lane = 'chat:${CHANNEL}'`)).toHaveLength(announcements.size)
}

test(`two servers lose and double nothing through ${FAULTS} faults`, async () => {
  const production = await startProduction()
  const traffic = createTraffic(production, seededRandom(SEED + 1))
  const { itemIds, players, witness } = await openForBusiness(production, traffic)
  const channels = await openChannels(production, traffic, seededRandom(SEED + 2))
  const contestId = await openContest(production, players)

  const failures: unknown[] = []
  const tasks: Promise<unknown>[] = []
  const launch = (task: Promise<unknown>) => {
    tasks.push(task.catch((error: unknown) => failures.push(error)))
    return tasks.at(-1)!
  }
  const day = { isOver: false }
  const keepPlaying = async (player: Player) => {
    while (!day.isOver) await traffic.play(player)
  }
  for (const player of players) void launch(keepPlaying(player))
  const [early, late, absent] = [players.slice(0, 1), players.slice(1, 6), players.slice(6)]
  await traffic.playContest(early[0]!, contestId)
  for (const player of late) void launch(traffic.playContest(player, contestId))

  const random = seededRandom(SEED)
  const faults = faultsOf(production)
  const struck: Record<string, number> = {}
  const lastWithdrawal = new Map<Player, Promise<unknown>>()
  const backup = join(production.cwd, 'live.backup')
  try {
    // The long outage is the last fault.
    for (let round = 0; round < FAULTS - 1 && failures.length === 0; round++) {
      const player = players[round % PLAYERS]!
      await lastWithdrawal.get(player)
      // Money moves right now, so that the fault lands in the middle of it.
      const isByHand = (round + Math.floor(round / PLAYERS)) % 2 === 0
      lastWithdrawal.set(
        player,
        launch(isByHand ? traffic.withdraw(player) : channels.withdrawByPawapay(player)),
      )
      void launch(channels.depositBySms(player, 1500 + round))
      void launch(channels.depositByPawapay(player, 2500 + round))
      void launch(traffic.deposit(player, 500 + round))
      void launch(traffic.buy(player, itemIds[Math.floor(round / PLAYERS)]!))
      await sleep(random() * 250)
      const [name, strike] =
        faults[round < faults.length ? round : Math.floor(random() * faults.length)]!
      await strike()
      struck[name] = (struck[name] ?? 0) + 1
      await sleep(500 + random() * 1500)
    }
    await expectLongOutageToBeFair(production, traffic, witness)
    await production.cli(['backup', backup])
  } finally {
    day.isOver = true
  }
  await Promise.all(tasks)

  expect(failures).toEqual([])
  await expectContestSettledOnce(production, players, absent)
  await expectBooksToMatch(production, traffic, [...players, witness])
  await channels.expectFloatToMatch()
  await expectEveryAlert(production, traffic)
  expect(await production.cli(['ledger', 'verify'])).toContain('The ledger is right')
  const databaseUrl = await production.postgres.createDatabase('restored')
  expect(await production.cli(['restore', backup], { databaseUrl })).toContain(
    'The ledger is right',
  )
  expect(production.servers.map(({ crashes }) => crashes)).toEqual([0, 0])
  expect(traffic.counts.retries).toBeGreaterThan(0)
  const plays = players.flatMap(({ playIds }) => playIds).length
  console.log({
    struck,
    plays,
    depositsAndWithdrawals: traffic.requests.length,
    ...traffic.counts,
    ...channels.counts,
  })
})
