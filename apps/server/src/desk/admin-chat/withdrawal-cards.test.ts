import { expect, test } from 'vitest'
import { createUpdateHandler } from '../../bot.ts'
import { addQuestions, createAdmin, playQuiz } from '../../testing/factories.ts'
import {
  ADMIN_CHAT,
  ALINE,
  BOB,
  createBotApp,
  labelsOf,
  STRANGER,
  textOf,
  withdraw,
  ZOE,
} from '../../testing/telegram.ts'

const REFERENCE = 'MP270301.1015.A12345'

async function withAlert(user = ZOE) {
  const bot = await createBotApp()
  const owner = await bot.player(user, { balance: 5000 })
  const { id } = await withdraw(owner)
  await bot.deliver()
  const card = bot.fake.lastMessageTo(ADMIN_CHAT)
  const status = async () => (await bot.app.db.withdrawal.findFirstOrThrow()).status
  /** Claims, presses "paid", and returns the bot's question. */
  async function askReference() {
    await bot.press(ALINE, card, 'Prendre en charge')
    await bot.press(ALINE, card, 'Marquer payé')
    return bot.fake.lastMessageTo(ADMIN_CHAT)
  }
  return { ...bot, owner, id, card, status, askReference }
}

test('takes a newcomer from /start to a win paid from the admin chat', async () => {
  const { app, fake, type, signIn, deliver, press, reply } = await createBotApp()
  await addQuestions(app, 5)
  expect((await type(ZOE, '/start')).buttons[1]).toHaveProperty('web_app')
  const api = await signIn(ZOE)
  await playQuiz(api)
  await withdraw({ api }, 5000)
  await deliver()

  const card = fake.lastMessageTo(ADMIN_CHAT)
  expect(textOf(card)).toMatch(/^💸 Retrait de 5 000 CDF\nJoueur : Zoé\n.*M-Pesa.*⚠️.*En attente$/s)
  expect(card.params.text).toContain('<code>0812345678</code>')
  await press(ALINE, card, 'Prendre en charge')
  expect(card.text).toContain('Pris en charge par @aline')
  await press(ALINE, card, 'Marquer payé')
  const prompt = fake.lastMessageTo(ADMIN_CHAT)
  expect(textOf(prompt)).toBe(
    'Aline, répondez à ce message avec la référence du transfert de 5 000 CDF pour Zoé.',
  )
  await press(ALINE, await reply(ALINE, prompt, REFERENCE), 'Oui')

  expect(card.text).toContain(`Payé par @aline (Telegram 11), référence ${REFERENCE}`)
  expect(card.buttons).toEqual([])
  expect(textOf(fake.lastMessageTo(ZOE.id))).toMatch(/^Retrait payé\n5 000 CDF.*A12345$/s)
  const audit = JSON.stringify(await app.db.auditEntry.findMany({ omit: { id: true } }))
  expect(audit.match(/@aline \(Telegram 11\)/g)).toHaveLength(2)
})

test('shows a player named <3 as they are', async () => {
  const { card } = await withAlert({ ...ZOE, first_name: '<3' })
  expect(card.text).toContain('Joueur : <3 Mbuyi')
})

test('rejects with a reason, and refunds once however often it is sent', async () => {
  const { fake, owner, card, press, reply, send } = await withAlert()
  await press(BOB, card, 'Rejeter')
  const prompt = fake.lastMessageTo(ADMIN_CHAT)
  await reply(BOB, prompt, 'Numéro <invalide>')
  const check = await reply(BOB, prompt, 'Numéro <invalide>')
  for (const yes of [1, 2].map(() => fake.updates.press(BOB, check, 'Oui'))) await send(yes)
  expect(card.text).toContain('Rejeté par Bob (Telegram 12) : Numéro <invalide>')
  expect(fake.messagesTo(ZOE.id)).toMatchObject([{ text: expect.stringContaining('<invalide>') }])
  expect(await owner.balance()).toBe(5000)
})

test('gives a withdrawal to one of two admins who claim at once, and names them', async () => {
  const { fake, id, card, post } = await withAlert()
  for (let round = 0; round < 6; round++) {
    await Promise.all([ALINE, BOB].map((admin) => post(fake.updates.press(admin, card, 'Prendre'))))
    const toasts = fake.callsTo('answerCallbackQuery').map(({ params }) => params.text)
    expect(toasts.slice(-2).filter((text) => text.includes('est à vous'))).toHaveLength(1)
    expect(toasts.slice(-2).filter((text) => text.includes('(Telegram 1'))).toHaveLength(1)
    await post(fake.updates.callback(ALINE, card, `desk:release:${id}`))
  }
})

test('keeps a claim from other admins until it is released', async () => {
  const { card, status, askReference, press, reply } = await withAlert()
  const prompt = await askReference()
  expect(await press(BOB, card, 'Marquer payé')).toContain('@aline')
  expect(await press(BOB, card, 'Rejeter')).toContain('@aline')
  expect(await reply(BOB, prompt, REFERENCE)).toBeUndefined()

  await press(BOB, card, 'Libérer')
  expect(labelsOf(card)).toEqual(['✋ Prendre en charge', '❌ Rejeter'])
  await press(BOB, card, 'Prendre en charge')
  expect((await reply(ALINE, prompt, REFERENCE)).text).toContain('Bob')
  expect(await status()).toBe('claimed')
})

test('lets nobody else in the chat act', async () => {
  const { fake, id, card, status, askReference, toastOf, reply } = await withAlert()
  const prompt = await askReference()
  for (const action of [
    'claim',
    'release',
    'pay',
    'reject',
    'credit',
    'refuse',
    'confirm',
    'yes',
    'no',
  ]) {
    const forged = fake.updates.callback(STRANGER, card, `desk:${action}:${id}:100`)
    expect(await toastOf(forged)).toContain('administrateur')
  }
  expect(await reply(STRANGER, prompt, REFERENCE)).toBeUndefined()
  expect(await status()).toBe('claimed')
})

test('keeps an admin away from their own withdrawal', async () => {
  const { card, status, press } = await withAlert(ALINE)
  expect(await press(ALINE, card, 'Prendre en charge')).toContain('propre')
  expect(await press(ALINE, card, 'Rejeter')).toContain('propre')
  expect(await status()).toBe('pending')
})

test('refuses a button that skips the claim or names no withdrawal', async () => {
  const { fake, id, card, status, toastOf } = await withAlert()
  for (const data of [
    `desk:pay:${id}`,
    `desk:claim:${crypto.randomUUID()}`,
    `desk:confirm:${id}`,
  ]) {
    await toastOf(fake.updates.callback(ALINE, card, data))
    expect(fake.callsTo('answerCallbackQuery').at(-1)?.params.show_alert).toBe(true)
  }
  expect(fake.messagesTo(ADMIN_CHAT)).toHaveLength(1)
  expect(await status()).toBe('pending')
})

test('edits the card after an action on the web, and refuses its old buttons', async () => {
  const { app, fake, id, card, deliver, toastOf } = await withAlert()
  const stale = fake.updates.press(ALINE, card, 'Prendre en charge')
  const { api, email } = await createAdmin(app)
  await api.admin.withdrawals.claim.mutate({ id })
  await api.admin.withdrawals.markPaid.mutate({ id, reference: REFERENCE })
  await deliver()
  expect(await toastOf(stale)).toContain('déjà')
  expect(fake.messagesTo(ADMIN_CHAT)).toMatchObject([
    { text: expect.stringContaining(`Payé par ${email}`), buttons: [] },
  ])
  expect(await api.admin.outbox.failed.query()).toEqual([])
})

test('posts the card again if someone deleted it', async () => {
  const { fake, owner, id, deliver } = await withAlert()
  fake.state.messages.length = 0
  await owner.api.withdrawal.cancel.mutate({ id })
  await deliver()
  expect(fake.lastMessageTo(ADMIN_CHAT).text).toContain('Annulé par le joueur')
})

test('takes a second reply after a mistyped one, even after a restart', async () => {
  const { app, fake, status, askReference, reply, deliver } = await withAlert()
  const prompt = await askReference()
  expect((await reply(ALINE, prompt, 'x'.repeat(4000))).text).toMatch(/référence/i)
  expect(await status()).toBe('claimed')
  await createUpdateHandler({ ...app.deps })(fake.updates.reply(ALINE, prompt, REFERENCE))
  await deliver()
  const yes = fake.updates.press(ALINE, fake.lastMessageTo(ADMIN_CHAT), 'Oui')
  await createUpdateHandler({ ...app.deps })(yes)
  expect(await status()).toBe('paid')
})

test('does not undo a later claim when an old update arrives again', async () => {
  const { fake, card, status, press, send } = await withAlert()
  await press(ALINE, card, 'Prendre en charge')
  const release = fake.updates.press(ALINE, card, 'Libérer')
  await send(release)
  await press(BOB, card, 'Prendre en charge')
  await send(release)
  expect(await status()).toBe('claimed')
})

test('follows the admin group when it becomes a supergroup', async () => {
  const { fake, card, status, press, reply, type } = await withAlert()
  fake.upgradeToSupergroup(ADMIN_CHAT, -100_500)
  await press(ALINE, card, 'Prendre en charge')
  await press(ALINE, fake.lastMessageTo(-100_500), 'Marquer payé')
  await press(ALINE, await reply(ALINE, fake.lastMessageTo(-100_500), REFERENCE), 'Oui')
  expect(await status()).toBe('paid')
  expect(fake.messagesTo(-100_500)[0]?.text).toContain('Payé par')
  expect(fake.calls.filter(({ refusal }) => refusal?.includes('upgraded'))).toHaveLength(1)
  expect((await type(ALINE, '/attente', -100_500)).text).toContain('Retraits en attente : 0')
})
