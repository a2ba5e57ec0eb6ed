import { HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { addQuestions, createAdmin, PHONE, playQuiz } from '../../testing/factories.ts'
import {
  ADMIN_CHAT,
  ALINE,
  createBotApp,
  STRANGER,
  textOf,
  withdraw,
  ZOE,
} from '../../testing/telegram.ts'

const TRANSACTION = 'CI270301.0912.B12345'

async function withDeposit(user = ZOE) {
  const bot = await createBotApp()
  const owner = await bot.player(user)
  const declaration = { phone: PHONE, transactionId: TRANSACTION, amount: 9000 }
  const { id } = await owner.api.wallet.declareDeposit.mutate(declaration)
  await bot.deliver()
  const card = bot.fake.lastMessageTo(ADMIN_CHAT)
  async function ask(label: string) {
    await bot.press(ALINE, card, label)
    return bot.fake.lastMessageTo(ADMIN_CHAT)
  }
  return { ...bot, owner, id, card, ask }
}

describe('a deposit', () => {
  test('is credited with the amount that the admin sees, once shown back', async () => {
    const { fake, owner, card, ask, press, reply, send } = await withDeposit()
    expect(textOf(card)).toContain(`Transaction : ${TRANSACTION}\nMontant déclaré : 9 000 CDF`)
    const prompt = await ask('Créditer')
    expect((await reply(ALINE, prompt, 'beaucoup')).buttons).toEqual([])
    const mistake = await reply(ALINE, prompt, '50.000')
    const check = await reply(ALINE, prompt, '5.000 FC')
    expect(textOf(check)).toBe(
      `Créditer 5 000 CDF à Zoé Mbuyi, pour la transaction ${TRANSACTION} ?\n⚠️ Le joueur a déclaré 9 000 CDF, et non 5 000 CDF.`,
    )
    expect(await owner.balance()).toBe(0)

    for (const yes of [1, 2].map(() => fake.updates.press(ALINE, check, 'Oui'))) await send(yes)
    expect(await press(ALINE, mistake, 'Oui')).toContain('déjà')
    expect(await owner.balance()).toBe(5000)
    expect(textOf(card)).toContain('5 000 CDF crédités par @aline')
    expect(fake.messagesTo(ZOE.id).map(textOf)).toEqual([
      expect.stringMatching(/^Dépôt crédité\nVotre dépôt de 5 000 CDF/),
    ])
  })

  test('is rejected with a reason that the player reads', async () => {
    const { fake, owner, card, ask, press, reply } = await withDeposit()
    await press(ALINE, await reply(ALINE, await ask('Rejeter'), 'Absent du relevé'), 'Oui')
    expect(card).toMatchObject({ text: expect.stringContaining('Rejeté par @aline'), buttons: [] })
    expect(fake.lastMessageTo(ZOE.id).text).toContain('Motif : Absent du relevé')
    expect(await owner.balance()).toBe(0)
  })

  test('credited on the web ends the question asked in the chat', async () => {
    const { app, id, card, ask, reply } = await withDeposit()
    const prompt = await ask('Créditer')
    const admin = await createAdmin(app)
    await admin.api.admin.deposits.approve.mutate({ id, amount: 9000 })
    expect((await reply(ALINE, prompt, '9000')).text).toContain('déjà')
    expect(card.text).toContain(`crédités par ${admin.email}`)
  })

  test('shows on its card that a rival claims it', async () => {
    const { card, player, deliver } = await withDeposit()
    const rival = await player(STRANGER)
    await rival.api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: TRANSACTION })
    await deliver()
    expect(card.text).toContain('⚠️ Même ID déclaré')
  })

  test('cannot be credited by its owner, nor for a forged amount', async () => {
    const { fake, owner, id, card, press, toastOf } = await withDeposit(ALINE)
    expect(await press(ALINE, card, 'Créditer')).toContain('propre')
    for (const amount of ['5000', '0', '99999999999999'])
      await toastOf(fake.updates.callback(ALINE, card, `desk:confirm:${id}:${amount}`))
    expect(await owner.balance()).toBe(0)
  })
})

test('lists what is pending to admins, and only in their chats', async () => {
  const { app, player, type } = await withDeposit()
  await withdraw(await player(STRANGER, { balance: 2000 }))
  app.clock.advance(3 * HOUR)
  expect(textOf(await type(ALINE, '/attente', ADMIN_CHAT)).split('\n')).toEqual([
    'Retraits en attente : 1',
    expect.stringMatching(/^• 2 000 CDF, Intrus Mbuyi, depuis 3 h/),
    '',
    'Dépôts à vérifier : 1',
    expect.stringContaining(`• ${TRANSACTION}, Zoé Mbuyi, depuis 3 h`),
    '',
    'Messages : 0 · Signalements : 0',
  ])
  expect((await type(ALINE, '/attente')).text).toContain(TRANSACTION)
  expect((await type(ALINE, '/attente', -77)).text).not.toContain(TRANSACTION)
  expect((await type(STRANGER, '/attente', ADMIN_CHAT)).text).not.toContain(TRANSACTION)
})

test('mails the admins when there is no admin chat, as data of that player', async () => {
  const { app, player } = await createBotApp({ ADMIN_CHAT_ID: '' })
  const admin = await createAdmin(app)
  const zoe = await player(ZOE, { balance: 2000 })
  await withdraw(zoe)
  await zoe.api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: TRANSACTION })
  expect(await app.db.outboxMessage.count({ where: { userId: zoe.id } })).toBe(2)
  expect(await app.mailsTo(admin.email)).toHaveLength(2)
})

test('tells the ids that the settings need', async () => {
  const { type } = await createBotApp({ ADMIN_CHAT_ID: '', ADMIN_TELEGRAM_IDS: '' })
  expect((await type(ALINE, '/id', -77)).text).toBe(
    'Identifiant de cette discussion : -77\nVotre identifiant : 11',
  )
})

test('passes on the longest contact message as it was typed', async () => {
  const { app, fake, deliver } = await createBotApp()
  const message = '<&>'.repeat(1000)
  await app.visitor.contact.send.mutate({ name: 'Zoé', email: 'zoe@example.test', message })
  await deliver()
  expect(fake.lastMessageTo(ADMIN_CHAT).text).toContain(message)
})

test('reminds once before 24 h for a deposit, and before 48 h for a withdrawal', async () => {
  const { app, fake, player, deliver } = await withDeposit()
  await withdraw(await player(STRANGER, { balance: 2000 }))
  async function remindersAfter(hours: number) {
    app.clock.advance(hours * HOUR)
    await app.runJobs('deadlines')
    await deliver()
    return fake.messagesTo(ADMIN_CHAT).flatMap(({ text }) => /⏰.*/.exec(text) ?? [])
  }
  expect(await remindersAfter(1)).toEqual([])
  expect(await remindersAfter(22)).toEqual(['⏰ Un dépôt approche des 24 h'])
  expect((await remindersAfter(24)).slice(1)).toEqual(['⏰ Un retrait approche des 48 h'])
})

test('sums up the day and what waits, once each evening', async () => {
  const { app, fake, player, deliver } = await createBotApp()
  await addQuestions(app, 5)
  const zoe = await player(ZOE)
  await playQuiz(zoe.api)
  await zoe.api.contact.send.mutate({ name: 'Zoé', message: 'Bonjour' })
  await deliver()
  for (const time of ['18:59', '19:00', '22:00']) {
    app.clock.set(`2027-03-01T${time}:00Z`)
    await app.runJobs('summary')
    await deliver()
    expect(fake.messagesTo(ADMIN_CHAT)).toHaveLength(time === '18:59' ? 1 : 2)
  }
  expect(textOf(fake.lastMessageTo(ADMIN_CHAT))).toMatch(
    /^Bilan du lundi 1.*\nParties : 1, dont gagnées : 1\n.*Dû aux joueurs : 5\.000 FC.*1 message à lire/s,
  )
})
