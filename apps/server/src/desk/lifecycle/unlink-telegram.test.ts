import { expect, test } from 'vitest'
import { createTelegramPlayer, EMAIL, trialsOf } from '../../testing/accounts.ts'
import {
  addQuestions,
  createPlayer,
  PASSWORD,
  playQuiz,
  SECURITY_CODE,
} from '../../testing/factories.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { createBotApp, ZOE } from '../../testing/telegram.ts'
import { type Api, codeOf, createTestApp } from '../../testing/test-app.ts'

const unlink = (api: Api, password = PASSWORD) => api.link.unlinkTelegram.mutate({ password })

async function linked(columns: Parameters<typeof createPlayer>[1] = {}) {
  const bot = await createBotApp()
  const web = await createPlayer(bot.app, { email: EMAIL, telegramId: String(ZOE.id), ...columns })
  return { ...bot, web }
}

test('needs the password, ends Telegram’s sign-ins, and leaves the wallet on the website', async () => {
  const { web, signIn, fake, deliver } = await linked({ balance: 700 })
  const telegram = await signIn(ZOE)
  expect(await codeOf(unlink(telegram, 'faux'))).toBe('WRONG_PASSWORD')
  await unlink(web.api)

  expect(await codeOf(telegram.account.me.query())).toBe('SIGN_IN_REQUIRED')
  expect(await web.api.account.me.query()).toMatchObject({ hasTelegram: false })
  expect(await web.api.wallet.summary.query()).toMatchObject({ balance: 700, freeQuizzesLeft: 10 })
  await deliver()
  expect(fake.lastMessageTo(ZOE.id).text).toContain('Telegram n’est plus relié')
})

test('is refused when Telegram is the only way in', async () => {
  const { api } = await createTelegramPlayer(await createTestApp())
  expect(await codeOf(unlink(api))).toBe('LAST_WAY_IN')
})

test('gives the Telegram id no trials and sheds no standing, even after a deletion', async () => {
  const { web, signIn } = await linked({
    birthDate: '2012-05-04',
    suspendedAt: new Date(0),
    spendingLimit: 400,
  })
  await unlink(web.api)
  await (await signIn(ZOE)).privacy.deleteAccount.mutate({})

  const apart = await signIn(ZOE)
  expect(await apart.wallet.summary.query()).toMatchObject({ balance: 0, freeQuizzesLeft: 0 })
  expect(await apart.limits.get.query()).toMatchObject({ spendingLimit: 400 })
  expect(await apart.account.me.query()).toMatchObject({
    birthDate: '2012-05-04',
    isSuspended: true,
    trialsNotice: expect.stringContaining('déjà été relié'),
  })
})

test('then linking again counts nothing twice', async () => {
  const { app, web, signIn } = await linked()
  await addQuestions(app, 5)
  await playQuiz(web.api)
  await unlink(web.api)
  const apart = await signIn(ZOE)
  expect(await apart.quiz.status.query()).toMatchObject({ winsLeft: 2 })

  await apart.link.webAccount.mutate({
    email: EMAIL,
    password: PASSWORD,
    webSecurityCode: SECURITY_CODE,
  })
  expect(await trialsOf(web.api)).toBe(9)
  expect(await web.api.quiz.status.query()).toMatchObject({ winsLeft: 2 })
})

test('leaves no sign-in to a launch made at the same moment', async () => {
  const { app, web, signIn } = await linked()
  await signIn(ZOE)
  // Stops the unlinking once it has chosen which sign-ins to end.
  const holdSignIns = "SELECT FROM sessions WHERE kind = 'telegram' FOR UPDATE"
  expect(await queueUp(app, holdSignIns, [() => unlink(web.api), () => signIn(ZOE)])).toEqual([
    'ok',
    'ok',
  ])
  expect(await app.db.session.count({ where: { userId: web.id, kind: 'telegram' } })).toBe(0)
})
