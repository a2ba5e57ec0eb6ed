import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, createAdmin } from '../../testing/factories.ts'
import { createBotApp, labelsOf, STRANGER, withdraw, ZOE } from '../../testing/telegram.ts'
import { codeOf } from '../../testing/test-app.ts'

async function askForReset() {
  const bot = await createBotApp()
  const zoe = await bot.player(ZOE, { balance: 5000, passwordHash: null })
  await zoe.api.account.resetSecurityCodeInBot.mutate({ newCode: '9999' })
  await bot.deliver()
  return { ...bot, zoe, question: bot.fake.lastMessageTo(ZOE.id) }
}

test('stops reminders for a player who mutes the bot, and still sends receipts', async () => {
  const { app, fake, player, type, press, deliver } = await createBotApp()
  await addQuestions(app, 5, { pool: 'practice' })
  const zoe = await player(ZOE, { balance: 5000, wantsDailyReminder: true })
  expect(await press(ZOE, await type(ZOE, '/notifications'), 'Couper tous')).toBe('C’est coupé.')

  app.clock.set('2027-03-01T16:30:00Z')
  await app.runJobs('challenge-reminder')
  const { id } = await withdraw(zoe)
  await (await createAdmin(app)).api.admin.withdrawals.reject.mutate({ id, reason: 'Numéro faux' })
  await deliver()
  expect(fake.messagesTo(ZOE.id).map(({ text }) => text.split('\n')[0])).toEqual([
    'Vos notifications',
    'Retrait rejeté',
  ])
})

test('unmutes a player who asks for the daily reminder', async () => {
  const { player, type, press } = await createBotApp()
  await player(ZOE, { wantsBotNews: false })
  await press(ZOE, await type(ZOE, '/notifications'), 'défi du jour')
  expect(labelsOf(await type(ZOE, '/notifications'))).toEqual([
    '🔕 Couper tous les autres',
    'Couper le rappel du défi du jour',
  ])
})

test('resets the security code once confirmed in the bot, and holds withdrawals 24 h', async () => {
  const { app, fake, zoe, question, press } = await askForReset()
  expect(await press(ZOE, question, 'Oui')).toBe('Votre code est réinitialisé.')
  expect(fake.lastMessageTo(ZOE.id).text).toContain('retraits sont suspendus')
  expect(await codeOf(withdraw(zoe))).toBe('SECURITY_CODE_WRONG')

  const request = { requestId: crypto.randomUUID(), amount: 1000, phone: '0812345678' }
  const withNewCode = () => zoe.api.withdrawal.request.mutate({ ...request, securityCode: '9999' })
  expect(await codeOf(withNewCode())).toBe('WITHDRAWALS_ON_HOLD')
  app.clock.advance(DAY)
  expect(await press(ZOE, question, 'Oui')).not.toContain('réinitialisé')
  expect(await withNewCode()).toHaveProperty('id')
})

test('keeps the code when someone else presses the button, or when it is too old', async () => {
  const { app, zoe, question, press } = await askForReset()
  expect(await press(STRANGER, question, 'Oui')).not.toContain('réinitialisé')
  app.clock.advance(DAY)
  expect(await press(ZOE, question, 'Oui')).not.toContain('réinitialisé')
  expect(await withdraw(zoe)).toHaveProperty('id')
})

test('redraws the buttons of /notifications after each press', async () => {
  const { fake, player, type, press } = await createBotApp()
  await player(ZOE)
  await press(ZOE, await type(ZOE, '/notifications'), 'Couper tous')
  expect(labelsOf(fake.lastMessageTo(ZOE.id))[0]).toBe('🔔 Recevoir les rappels')

  await press(ZOE, fake.lastMessageTo(ZOE.id), 'défi du jour')
  expect(fake.messagesTo(ZOE.id).map(labelsOf)).toEqual([
    ['🔕 Couper tous les autres', 'Couper le rappel du défi du jour'],
  ])
})

test('resets the code of a player whom the bot could not write to, through a link that starts it', async () => {
  const { fake, player, deliver, type, press } = await createBotApp()
  const { api } = await player(ZOE, { passwordHash: null })
  fake.block(ZOE.id)
  const { url } = await api.account.resetSecurityCodeInBot.mutate({ newCode: '9999' })
  await deliver()
  expect(fake.messagesTo(ZOE.id)).toEqual([])

  fake.unblock(ZOE.id)
  const [address, start] = url!.split('?start=')
  expect(address).toBe(`https://t.me/${fake.username}`)
  expect(start).toMatch(/^[\w-]{1,64}$/)
  expect((await type(STRANGER, `/start ${start}`)).text).toContain('Ce lien a expiré')
  expect(await press(ZOE, await type(ZOE, `/start ${start}`), 'Oui')).toBe(
    'Votre code est réinitialisé.',
  )
  await api.account.changeSecurityCode.mutate({ currentCode: '9999', newCode: '1234' })
  expect((await type(ZOE, '/start')).text).toContain('Bienvenue')
})
