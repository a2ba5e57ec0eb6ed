import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createTelegramPlayer, subjectsTo, withdraw } from '../../testing/accounts.ts'
import { createPlayer, PASSWORD, SECURITY_CODE } from '../../testing/factories.ts'
import { startFakeBotApi } from '../../testing/fake-bot-api.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'
import { confirmResetInBot } from './code-reset.ts'

describe('the profile', () => {
  test('changes only what a player may change', async () => {
    const app = await createTestApp()
    const { api, email } = await createPlayer(app)
    const changes = {
      nickname: ' Léo\n🐆 ',
      lastName: 'wa\nKalala',
      phone: '99 123 4567',
      isAdmin: true,
      freeQuizzesLeft: 99,
      email: 'autre@example.test',
    }
    await api.account.update.mutate(changes)
    await api.account.update.mutate({})

    expect(await api.account.me.query()).toMatchObject({
      email,
      publicName: 'Léo 🐆',
      fullName: 'Grâce wa Kalala',
      phone: '+243991234567',
    })
    expect(await app.db.user.findFirst()).toMatchObject({ isAdmin: false, freeQuizzesLeft: 10 })
  })

  test('takes a plausible birth date, once', async () => {
    const app = await createTestApp()
    const { api } = await createPlayer(app, { birthDate: null })
    const declare = (birthDate: string) => api.account.declareBirthDate.mutate({ birthDate })

    expect(
      await race(['2030-01-01', '1850-01-01', '2005-02-30', '01/02/2005'].map(declare)),
    ).toEqual({ INVALID_INPUT: 4 })
    await declare('2012-05-04')
    await declare('2012-05-04')
    expect(await codeOf(declare('2000-05-04'))).toBe('BIRTH_DATE_ALREADY_SET')
  })
})

describe('the security code', () => {
  test('locks withdrawals for an hour after five wrong tries, even sent at once', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app, { balance: 5000 })

    expect(await race(Array.from({ length: 12 }, () => withdraw(player, '0000')))).toEqual({
      SECURITY_CODE_WRONG: 4,
      SECURITY_CODE_LOCKED: 8,
    })
    app.clock.advance(HOUR - 1)
    expect(await codeOf(withdraw(player))).toBe('SECURITY_CODE_LOCKED')
    expect(await player.balance()).toBe(5000)
    app.clock.advance(1)
    await withdraw(player)
    expect(await player.balance()).toBe(4000)
  })

  test('is changed with the current one, which also gives the tries back', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app, { balance: 5000 })
    const change = (currentCode?: string) =>
      player.api.account.changeSecurityCode.mutate({ currentCode, newCode: '9999' })

    expect(await codeOf(change())).toBe('SECURITY_CODE_REQUIRED')
    expect((await refusalOf(change('0000'))).message).toContain('Il vous reste 4 essais.')
    await change(SECURITY_CODE)
    expect((await refusalOf(withdraw(player))).message).toContain('Il vous reste 4 essais.')
    expect(await withdraw(player, '9999')).toHaveProperty('id')
    expect(await subjectsTo(app, player.email)).toEqual(['Code de sécurité modifié'])
  })

  test('is reset with the password, which tells the player and holds withdrawals for 24 h', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app, {
      balance: 5000,
      securityLockedUntil: new Date('2030-01-01'),
    })
    const reset = (password: string) =>
      player.api.account.resetSecurityCode.mutate({ password, newCode: '9999' })

    expect(await codeOf(reset('faux'))).toBe('WRONG_PASSWORD')
    await reset(PASSWORD)
    expect(await subjectsTo(app, player.email)).toEqual(['Code de sécurité réinitialisé'])
    app.clock.advance(DAY - 1)
    expect(await codeOf(withdraw(player, '9999'))).toBe('WITHDRAWALS_ON_HOLD')
    app.clock.advance(1)
    expect(await codeOf(withdraw(player))).toBe('SECURITY_CODE_WRONG')
    expect(await withdraw(player, '9999')).toHaveProperty('id')
  })

  test('is reset in the bot only once its owner confirms, with the same hold', async () => {
    const bot = await startFakeBotApi()
    onTestFinished(() => bot.close())
    const app = await createTestApp(bot.env)
    const player = await createPlayer(app, { balance: 5000, telegramId: '42' })
    await player.api.account.resetSecurityCodeInBot.mutate({ newCode: '9999' })
    await app.runJobs('telegram')
    const token = /code:([\w-]+)/.exec(JSON.stringify(bot.lastMessageTo(42)))![1]!
    const confirmAs = (telegramId: string) => confirmResetInBot(app.deps, telegramId, token)

    await expect(confirmAs('43')).rejects.toMatchObject({ code: 'LINK_INVALID' })
    expect(await codeOf(withdraw(player, '9999'))).toBe('SECURITY_CODE_WRONG')
    await confirmAs('42')
    expect(await codeOf(withdraw(player, '9999'))).toBe('WITHDRAWALS_ON_HOLD')
    await expect(confirmAs('42')).rejects.toMatchObject({ code: 'LINK_INVALID' })
  })

  test('is chosen by a Telegram player at their first withdrawal, and no password resets it', async () => {
    const app = await createTestApp()
    const player = await createTelegramPlayer(app, { balance: 5000 })
    await player.api.withdrawal.cancel.mutate(await withdraw(player, '7777'))

    expect(await codeOf(withdraw(player, '8888'))).toBe('SECURITY_CODE_WRONG')
    expect(
      await codeOf(
        player.api.account.resetSecurityCode.mutate({ password: PASSWORD, newCode: '8888' }),
      ),
    ).toBe('WRONG_PASSWORD')
  })
})
