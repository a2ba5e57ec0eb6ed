import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { EMAIL, mailedToken, signUp, trialsOf } from '../../testing/accounts.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PASSWORD,
  playQuiz,
  SECURITY_CODE,
  startPlay,
} from '../../testing/factories.ts'
import { type BotApp, createBotApp, ZOE } from '../../testing/telegram.ts'
import { type Api, codeOf } from '../../testing/test-app.ts'

const WAYS_BACK = {
  'by e-mail': ({ app }: BotApp) => signUp(app),
  'from Telegram': ({ signIn }: BotApp) => signIn(ZOE),
}
const BOTH = { email: EMAIL, telegramId: String(ZOE.id) }

async function leave(api: Api) {
  const { balance: giveUp } = await api.wallet.summary.query()
  await api.privacy.deleteAccount.mutate({
    password: PASSWORD,
    securityCode: SECURITY_CODE,
    giveUp,
  })
}

describe.each(Object.entries(WAYS_BACK))('coming back %s after a deletion', (_way, comeBack) => {
  test('keeps the day’s wins and ranked plays until midnight, and shows no history', async () => {
    const bot = await createBotApp()
    const { app } = bot
    await addQuestions(app, 15)
    await (await createAdmin(app)).api.admin.settings.update.mutate({ dailyWinsPerPlayer: 1 })
    const { api } = await createPlayer(app, BOTH)
    await playQuiz(api, 0)
    await playQuiz(api)
    await leave(api)
    await leave(await comeBack(bot))

    const again = await comeBack(bot)
    expect(await again.quiz.status.query()).toMatchObject({
      winsLeft: 0,
      rankedPlaysLeft: 1,
      freeQuizzesLeft: 8,
    })
    expect(await codeOf(startPlay(again))).toBe('DAILY_WINS_REACHED')
    const data = await (
      await app.http.request((await again.privacy.exportLink.mutate()).path)
    ).json()
    expect(data).toMatchObject({ plays: [], ledger_postings: [], ranking_scores: [] })
    app.clock.advance(DAY)
    expect(await again.quiz.status.query()).toMatchObject({ winsLeft: 1, rankedPlaysLeft: 3 })
  })

  test('keeps the questions seen', async () => {
    const bot = await createBotApp()
    await addQuestions(bot.app, 9)
    const { api } = await createPlayer(bot.app, BOTH)
    await playQuiz(api, 0)
    await leave(api)

    expect(await codeOf(startPlay(await comeBack(bot)))).toBe('NOT_ENOUGH_QUESTIONS')
  })

  test('keeps the spending limit, and what the day has spent of it', async () => {
    const bot = await createBotApp()
    await addQuestions(bot.app, 10)
    const { api } = await createPlayer(bot.app, {
      ...BOTH,
      balance: 200,
      freeQuizzesLeft: 0,
      trialsUsed: 10,
      spendingLimit: 300,
    })
    await playQuiz(api, 0)
    await leave(api)

    const again = await comeBack(bot)
    expect(await again.limits.get.query()).toMatchObject({ spendingLimit: 300, spentToday: 200 })
    expect(await codeOf(startPlay(again))).toBe('SPENDING_LIMIT_REACHED')
  })
})

describe('what a deleted account used counts once', () => {
  async function deletedAfterOneWin() {
    const bot = await createBotApp()
    await addQuestions(bot.app, 15)
    const { api } = await createPlayer(bot.app, BOTH)
    await playQuiz(api)
    await leave(api)
    const telegram = await bot.signIn(ZOE)
    await playQuiz(telegram, 0)
    return { app: bot.app, telegram }
  }
  const ONCE = { freeQuizzesLeft: 8, winsLeft: 2, rankedPlaysLeft: 1 }

  test('when its two identities come back apart and are merged', async () => {
    const { app, telegram } = await deletedAfterOneWin()
    const web = await signUp(app)
    await telegram.link.webAccount.mutate({
      email: EMAIL,
      password: PASSWORD,
      webSecurityCode: SECURITY_CODE,
    })
    expect(await web.quiz.status.query()).toMatchObject(ONCE)
  })

  test('when its Telegram id comes back and adds its e-mail', async () => {
    const { app, telegram } = await deletedAfterOneWin()
    await telegram.link.addEmail.mutate({ email: EMAIL, password: PASSWORD })
    await app.visitor.auth.confirmEmail.mutate({ token: await mailedToken(app) })
    expect(await telegram.quiz.status.query()).toMatchObject(ONCE)
  })
})

test('a trace forgets the questions seen after 90 days, and keeps the trials used', async () => {
  const { app } = await createBotApp()
  await addQuestions(app, 5)
  const { api } = await createPlayer(app, { email: EMAIL })
  await playQuiz(api, 0)
  await leave(api)
  expect((await app.db.identityTrace.findFirstOrThrow()).seen).toHaveLength(5)

  app.clock.advance(91 * DAY)
  await app.runJobs('clean-up')
  expect((await app.db.identityTrace.findFirstOrThrow()).seen).toEqual([])
  expect(await trialsOf(await signUp(app))).toBe(9)
})

test('anyone who knows an account’s id can learn that it was deleted', async () => {
  const { app } = await createBotApp()
  const { id, api } = await createPlayer(app)
  expect(await app.visitor.privacy.isDeleted.query({ id })).toBe(false)
  await leave(api)
  expect(await app.visitor.privacy.isDeleted.query({ id })).toBe(true)
})
