import { randomUUID } from 'node:crypto'
import { addMs, HOUR, MINUTE } from '@champion/shared/time'
import type { Update } from 'grammy/types'
import { totpOf } from '../people/auth/one-time-code.ts'
import { mailedToken, registration, signUp } from './accounts.ts'
import { forward, requestDeposit, SENDERS, SMS_ON } from './channels.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  PASSWORD,
  PHONE,
  type Player,
  playQuiz,
  RIGHT,
  SECURITY_CODE,
  startPlay,
} from './factories.ts'
import { type FakeBotApi, startFakeBotApi } from './fake-bot-api.ts'
import { startFakePawapay } from './fake-pawapay.ts'
import { createFreeAccount, finishChallenge, newBrowser } from './free-side.ts'
import { exportsOf, oldPlayer } from './old-site-rows.ts'
import { importOldSite } from './old-site.ts'
import { sitAndReport } from './papers.ts'
import { receipt } from './sms-texts.ts'
import { HELPER } from './team.ts'
import { type Api, createTestApp, PRODUCTION, type TestApp } from './test-app.ts'
import { playTogether } from './together.ts'

/** What a careless dump would mangle. */
const AWKWARD = 'Zoé "d’Uvira" \\ (a,b) {c} NULL 🎯\nSuite'
const ADMIN_CHAT = -5001
const CHAT_ADMIN = { id: 7001, first_name: 'Aline' }
const BUYER = { id: 7002, first_name: 'Benoît' }
const WEBHOOK_SECRET = 'webhook-secret'

/** Two chunks, with every value of a byte. */
const BOOK = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256)).fill(
  '%PDF-',
  0,
  5,
)
/** Their confirmation mail is left waiting in the outbox. */
export const NEWCOMER = 'nouvelle@example.test'

interface Cast {
  app: TestApp
  bot: FakeBotApi
  admin: Player
  player: Player
}

async function post(app: TestApp, path: string, headers: Record<string, string>, body: unknown) {
  const response = await app.http.request(path, { method: 'POST', headers, body: body as string })
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
}

const deliver = (app: TestApp, update: Update) =>
  post(
    app,
    '/telegram/webhook',
    { 'X-Telegram-Bot-Api-Secret-Token': WEBHOOK_SECRET },
    JSON.stringify(update),
  )

/** Telegram takes one message a second in a chat. */
async function sendChatMessages(app: TestApp) {
  for (let round = 0; round < 15; round++) {
    await app.runJobs('telegram')
    app.clock.advance(4000)
  }
}

async function moveMoney({ app, bot, admin, player }: Cast) {
  const declare = (transactionId: string) =>
    player.api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId })
  const withdraw = (amount: number) =>
    player.api.withdrawal.request.mutate({
      requestId: randomUUID(),
      amount,
      phone: PHONE,
      securityCode: SECURITY_CODE,
    })
  await admin.api.admin.deposits.approve.mutate({ ...(await declare('CI0001')), amount: 20_000 })
  const paid = await withdraw(2000)
  await admin.api.admin.withdrawals.claim.mutate(paid)
  await admin.api.admin.withdrawals.markPaid.mutate({ ...paid, reference: 'MP0001' })
  await withdraw(1500)
  await declare('CI0002')
  await admin.api.admin.deposits.reconcileSms.mutate({
    text: 'Annulation de la transaction 7AB12CD34E',
  })

  await sendChatMessages(app)
  const card = bot.messagesTo(ADMIN_CHAT).find(({ text }) => text.includes('CI0002'))!
  await deliver(app, bot.updates.press(CHAT_ADMIN, card, 'Créditer'))
  await sendChatMessages(app)
  await deliver(app, bot.updates.message(CHAT_ADMIN, { migrate_to_chat_id: -100_500 }, ADMIN_CHAT))
}

async function sell({ app, bot, admin, player }: Cast) {
  const desk = admin.api.admin.catalogue
  const details = { description: AWKWARD, category: 'Biologie', features: ['"a", b', 'NULL'] }
  const course = await desk.create.mutate({
    ...details,
    kind: 'course',
    title: 'Cours',
    price: 500,
  })
  await desk.saveLesson.mutate({ itemId: course.id, title: 'Leçon', body: AWKWARD })
  const book = await desk.create.mutate({
    ...details,
    kind: 'book',
    title: 'Livre',
    price: 900,
    starsPrice: 10,
  })
  await post(app, `/api/admin/books/${book.id}`, { Authorization: `Bearer ${admin.token}` }, BOOK)
  for (const { id } of [course, book]) await desk.setPublished.mutate({ id, isPublished: true })

  await player.api.catalogue.buy.mutate({ ...course, expectedPrice: 500 })
  const { lessons } = await player.api.catalogue.course.query(course)
  await player.api.catalogue.markLessonRead.mutate({ id: lessons[0]!.id })

  const initData = bot.signInitData(BUYER, app.clock.now())
  const buyer = app.client((await app.visitor.auth.telegram.mutate({ initData })).token)
  const { url } = await buyer.catalogue.starsInvoice.mutate(book)
  await deliver(app, bot.updates.payment(BUYER, url))
}

async function practise(api: Api) {
  const { day } = await api.practice.challenge.query()
  await api.practice.answerChallenge.mutate({ day, position: 1, choice: 0 })
  const { questions } = await api.practice.pack.query({ category: 'Biologie' })
  const answers = [RIGHT, 'Faux A'].map((answer, index) => ({
    id: randomUUID(),
    questionId: questions[index]!.id,
    answer,
    ageMs: 0,
  }))
  await api.practice.record.mutate({ answers })
}

async function playFreely({ app, player }: Cast) {
  const pupil = await createFreeAccount(app, 'Zoé d Uvira')
  await pupil.api.boards.choose.mutate({
    province: 'Sud-Kivu',
    school: 'Institut "Mwanga" \\ d’Uvira',
  })
  await finishChallenge(pupil)
  await pupil.api.inbox.subscribe.mutate(newBrowser().subscription)
  await pupil.api.names.report.mutate({ kind: 'player', id: player.id })
  await app.runJobs('boards')
}

async function compete({ app, admin, player: { api } }: Cast) {
  await playQuiz(api)
  const playId = await playQuiz(api, 4)
  await api.reports.send.mutate({ playId, position: 5, comment: AWKWARD })

  const startsAt = addMs(app.clock.now(), 10 * MINUTE)
  const { id: contestId } = await admin.api.admin.contests.create.mutate({
    startsAt: startsAt.toISOString(),
    endsAt: addMs(startsAt, 15 * MINUTE).toISOString(),
  })
  await api.contest.enter.mutate({ contestId })
  app.clock.set(startsAt)
  await finishPlay(api, await api.contest.start.mutate({ contestId }), 5, 'contest')
  app.clock.advance(HOUR)
  await app.runJobs('contests', 'tallies')
}

async function comeAndGo({ app, player }: Cast) {
  const leaver = await createPlayer(app)
  await playQuiz(leaver.api)
  await leaver.api.privacy.deleteAccount.mutate({
    password: PASSWORD,
    securityCode: SECURITY_CODE,
    giveUp: 5000,
  })
  const back = await createPlayer(app, { trialsUsed: 1 })
  await back.api.privacy.deleteAccount.mutate({ password: PASSWORD })
  await signUp(app, { email: back.email })
  const keyed = app.client(player.token, { 'Idempotency-Key': randomUUID() })
  await keyed.contact.send.mutate({ name: 'Grâce', email: player.email, message: AWKWARD })
  await app.runJobs('mail')
  await app.visitor.auth.register.mutate({
    firstName: 'Esther',
    lastName: 'Ilunga',
    phone: PHONE,
    email: NEWCOMER,
    password: PASSWORD,
    securityCode: SECURITY_CODE,
  })
}

async function voteInGroup({ app, bot }: Cast) {
  const post = async (update: object) =>
    app.http.request('/telegram/webhook', {
      method: 'POST',
      headers: { 'X-Telegram-Bot-Api-Secret-Token': WEBHOOK_SECRET },
      body: JSON.stringify(update),
    })
  await post(bot.updates.text(CHAT_ADMIN, '/quiz Biologie', -700))
  for (let round = 0; round < 4; round++) {
    app.clock.advance(4000)
    await app.runJobs('group-series', 'telegram')
  }
  await post(bot.updates.vote(CHAT_ADMIN, bot.lastMessageTo(-700), 'Juste'))
}

async function runTheDesk({ app, admin, player }: Cast) {
  const desk = admin.api.admin
  const old = oldPlayer('ancienne', { balance: 9000, rewards: 1, pending: [2000, 2000] })
  await importOldSite(app, admin, exportsOf([old]))
  await desk.announcements.send.mutate({ requestId: randomUUID(), title: 'Avis', text: AWKWARD })
  const thread = await player.api.contact.send.mutate({ name: 'Grâce', message: AWKWARD })
  await desk.messages.answer.mutate({ id: thread.id, requestId: randomUUID(), text: AWKWARD })

  await desk.team.invite.mutate({ ...HELPER, email: 'caisse@example.test' })
  const token = await mailedToken(app, 'caisse@example.test')
  const { oneTimeCodes } = await app.visitor.invitation.read.query({ token })
  const code = totpOf(oneTimeCodes!.secret, '').generate({ timestamp: app.clock.now().getTime() })
  const cashier = await app.visitor.invitation.accept.mutate({ token, password: PASSWORD, code })
  const deposit = await player.api.wallet.declareDeposit.mutate({
    phone: PHONE,
    transactionId: 'CI0003',
  })
  await app.client(cashier.token).admin.deposits.approve.mutate({ ...deposit, amount: 100 })
}

async function payByChannels({ app, admin, player }: Cast) {
  await admin.api.admin.settings.update.mutate({
    smsSenders: SENDERS,
    smsBalances: { mpesa: 81_000.5 },
  })
  await forward(app, `${receipt('8BC23DE45F', 2500, 83_500)} ${AWKWARD}`)
  await requestDeposit(player)
  await app.visitor.phone.signUp.mutate(registration())
}

/** A production install that has been used for everything, and is in the middle of some of it. */
export async function fillEveryTable() {
  const bot = await startFakeBotApi()
  const pawapay = await startFakePawapay()
  try {
    const app = await createTestApp({
      ...PRODUCTION,
      ...bot.env,
      ...SMS_ON,
      ...pawapay.env,
      TELEGRAM_CHECKOUT: 'stars',
      TELEGRAM_WEBHOOK_SECRET: WEBHOOK_SECRET,
      ADMIN_CHAT_ID: String(ADMIN_CHAT),
      ADMIN_TELEGRAM_IDS: String(CHAT_ADMIN.id),
    })
    await addQuestions(app, 15)
    await addQuestions(app, 50, { pool: 'contest' })
    await addQuestions(app, 10, { pool: 'practice' })
    const cast = { app, bot, admin: await createAdmin(app), player: await createPlayer(app) }
    await cast.admin.api.admin.settings.update.mutate({ dailyWinsPerPlayer: null })

    await app.runJobs('heartbeat')
    await moveMoney(cast)
    await sell(cast)
    await practise(cast.player.api)
    await playFreely(cast)
    await playTogether(app, cast.player, cast.admin)
    await sitAndReport(app, cast.admin, cast.player)
    await voteInGroup(cast)
    await compete(cast)
    await runTheDesk(cast)
    await payByChannels(cast)
    await comeAndGo(cast)
    // The clock has jumped since the first beat, which records an outage.
    await app.runJobs('heartbeat')
    await startPlay(cast.player.api)
    return cast
  } finally {
    pawapay.close()
    await bot.close()
  }
}
