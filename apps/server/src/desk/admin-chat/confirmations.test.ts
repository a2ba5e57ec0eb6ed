import { SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { refreshCard } from '../../money/cards/refresh-card.ts'
import { createAdmin, PHONE } from '../../testing/factories.ts'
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
const DECLARATION = { phone: PHONE, transactionId: 'CI270301.0912.B12345', amount: 5000 }

async function withCard(subject: 'deposit' | 'withdrawal', lostReplies = 0) {
  const bot = await createBotApp()
  const owner = await bot.player(ZOE, { balance: 5000 })
  bot.fake.state.lostReplies = lostReplies
  const { id } = await (subject === 'deposit'
    ? owner.api.wallet.declareDeposit.mutate(DECLARATION)
    : withdraw(owner))
  await bot.deliver()
  const card = bot.fake.messagesTo(ADMIN_CHAT)[0]!
  async function status() {
    const query = { where: { id } }
    const { deposit, withdrawal } = bot.app.db
    return ((await deposit.findUnique(query)) ?? (await withdrawal.findUniqueOrThrow(query))).status
  }
  async function ask(label: string) {
    if (label === 'Marquer payé') await bot.press(ALINE, card, 'Prendre en charge')
    await bot.press(ALINE, card, label)
    return bot.fake.lastMessageTo(ADMIN_CHAT)
  }
  return { ...bot, owner, id, card, status, ask }
}

describe.each([
  ['withdrawal', 'Marquer payé', REFERENCE, 'claimed', 'paid'],
  ['withdrawal', 'Rejeter', 'Numéro faux', 'pending', 'rejected'],
  ['deposit', 'Créditer', '5000', 'pending', 'credited'],
  ['deposit', 'Rejeter', 'Absent du relevé', 'pending', 'rejected'],
] as const)('on a %s, « %s »', (subject, label, answer, before, after) => {
  test('is cancelled by the reply « annuler »', async () => {
    const { ask, reply, status } = await withCard(subject)
    const outcome = await reply(ALINE, await ask(label), 'Annuler.')
    expect(await status()).toBe(before)
    expect(outcome).toMatchObject({ text: expect.stringContaining('annulée'), buttons: [] })
  })

  test('waits for its own admin’s confirmation, which can be cancelled for good', async () => {
    const { fake, ask, reply, press, toastOf, status } = await withCard(subject)
    const prompt = await ask(label)
    const check = await reply(ALINE, prompt, answer)
    expect(await status()).toBe(before)
    expect(await press(BOB, check, 'Oui')).toContain('autre administrateur')
    const lateYes = fake.updates.press(ALINE, check, 'Oui')
    await press(ALINE, check, 'Annuler')
    expect(check.buttons).toEqual([])
    expect(await toastOf(lateYes)).toContain('annulée')
    expect(await status()).toBe(before)

    const second = await reply(ALINE, prompt, answer)
    const lateNo = fake.updates.press(ALINE, second, 'Annuler')
    await press(ALINE, second, 'Oui')
    expect(await status()).toBe(after)
    expect(await toastOf(lateNo)).toContain('déjà')
    expect(second.buttons).toEqual([])
    expect(second.text).not.toMatch(/prévenu|annulée/)
  })
})

test('of a confirmation and a cancellation pressed together, tells the one that won', async () => {
  const { app, fake, player, press, reply, post, deliver } = await createBotApp()
  for (let round = 0; round < 6; round++) {
    const { id } = await withdraw(await player({ ...ZOE, id: 100 + round }, { balance: 2000 }))
    await deliver()
    await press(ALINE, fake.lastMessageTo(ADMIN_CHAT), 'Rejeter')
    const check = await reply(ALINE, fake.lastMessageTo(ADMIN_CHAT), 'Numéro faux')
    await Promise.all(
      ['Oui', 'Annuler'].map((label) => post(fake.updates.press(ALINE, check, label))),
    )
    const { status } = await app.db.withdrawal.findUniqueOrThrow({ where: { id } })
    const toasts = fake.callsTo('answerCallbackQuery').map(({ params }) => params.text)
    expect(toasts.slice(-2).includes('Annulé.')).toBe(status === 'pending')
  }
})

test('warns of a reference already used, even if that happens after the question', async () => {
  const { app, player, ask, reply, press, status } = await withCard('withdrawal')
  const check = await reply(ALINE, await ask('Marquer payé'), REFERENCE.toLowerCase())
  const { id } = await withdraw(await player({ ...STRANGER, first_name: '<3' }, { balance: 2000 }))
  const { withdrawals } = (await createAdmin(app)).api.admin
  await withdrawals.claim.mutate({ id })
  await withdrawals.markPaid.mutate({ id, reference: REFERENCE })

  expect(await press(ALINE, check, 'Oui')).toContain('Rien n’est fait')
  expect(check.text).toMatch(/⚠️ Cette référence a déjà servi.*<3/)
  expect(await status()).toBe('claimed')
  await press(ALINE, check, 'Oui')
  expect(await status()).toBe('paid')
})

test('shows a reversal on the card, and credits nothing, even from an earlier confirmation', async () => {
  const { app, card, ask, reply, press, status } = await withCard('deposit')
  const check = await reply(ALINE, await ask('Créditer'), '5000')
  const text = `8ZZ99YY88X Confirme. Annulation de la transaction ${DECLARATION.transactionId}. 5000 CDF ont ete debites de votre compte.`
  await (await createAdmin(app)).api.admin.deposits.reconcileSms.mutate({ text })

  expect(await press(ALINE, check, 'Oui')).toContain('annulé')
  expect(await press(ALINE, card, 'Créditer')).toContain('annulé')
  expect(card.text).toMatch(/⚠️.*annulation/i)
  expect(await status()).toBe('pending')
})

test('shows on the card a credit that was corrected, then taken back', async () => {
  const { app, id, card, deliver } = await withCard('deposit')
  const { deposits } = (await createAdmin(app)).api.admin
  await deposits.approve.mutate({ id, amount: 5000 })
  await deposits.correct.mutate({ id, from: 5000, amount: 500, reason: 'Un zéro de trop' })
  await deliver()
  expect(textOf(card)).toContain('Corrigé à 500 CDF : Un zéro de trop')
  await deposits.correct.mutate({ id, from: 500, amount: 0, reason: 'Paiement annulé' })
  await deliver()
  expect(textOf(card)).toContain('Crédit annulé : Paiement annulé')
})

test('credits from a button of 0.1.1 only once a differing amount has been warned of', async () => {
  const { fake, id, owner, type, toastOf, press } = await withCard('deposit')
  const old = await type(ALINE, '/id', ADMIN_CHAT)
  await toastOf(fake.updates.callback(ALINE, old, `desk:confirm:${id}:50000`))
  expect(await owner.balance()).toBe(5000)
  expect(textOf(old)).toContain('Le joueur a déclaré 5 000 CDF, et non 50 000 CDF')
  await press(ALINE, old, 'Annuler')

  const right = await type(ALINE, '/id', ADMIN_CHAT)
  await toastOf(fake.updates.callback(ALINE, right, `desk:confirm:${id}:5000`))
  expect(await owner.balance()).toBe(10_000)
})

describe('a reference', () => {
  test('is taken from a reply to the card, once the withdrawal is claimed', async () => {
    const { card, reply, press, status } = await withCard('withdrawal')
    expect((await reply(ALINE, card, REFERENCE)).text).toContain('en charge')
    await press(ALINE, card, 'Prendre en charge')
    await press(ALINE, await reply(ALINE, card, REFERENCE), 'Oui')
    expect(await status()).toBe('paid')
  })

  test('is taken from a photo’s caption, and asked for if there is none', async () => {
    const { fake, card, ask, answerTo, press } = await withCard('withdrawal')
    const prompt = await ask('Marquer payé')
    const send = (caption?: string) =>
      answerTo(fake.updates.photo(ALINE, prompt, caption), ADMIN_CHAT)
    expect((await send()).text).toContain('légende')
    await press(ALINE, await send(REFERENCE), 'Oui')
    expect(card.text).toContain(`référence ${REFERENCE}`)
  })

  test('is taken from the next message, while later talk is left alone', async () => {
    const { ask, type } = await withCard('withdrawal')
    await ask('Marquer payé')
    expect((await type(ALINE, REFERENCE, ADMIN_CHAT)).text).toContain(`référence ${REFERENCE} ?`)
    expect(await type(ALINE, 'Je reviens', ADMIN_CHAT)).toBeUndefined()
    expect((await type(ALINE, '/annuler', ADMIN_CHAT)).text).toContain('annulée')
  })

  test('sent to a message that asked for none is explained', async () => {
    const { card, type, reply } = await withCard('deposit')
    const other = await type(ALINE, '/attente', ADMIN_CHAT)
    expect((await reply(ALINE, other, REFERENCE)).text).toContain('n’attend pas de réponse')
    expect((await reply(ALINE, card, REFERENCE)).text).toContain('répondez avec le montant')
  })
})

describe('a card whose posting reply was lost', () => {
  test('is brought up to date by a press after the payment', async () => {
    const { app, id, card, press, deliver } = await withCard('withdrawal', 1)
    const { withdrawals } = (await createAdmin(app)).api.admin
    await withdrawals.claim.mutate({ id })
    await withdrawals.markPaid.mutate({ id, reference: REFERENCE })
    await deliver()
    expect(await press(ALINE, card, 'Prendre en charge')).toContain('déjà')
    expect(card).toMatchObject({ text: expect.stringContaining('Payé par'), buttons: [] })
  })

  test('follows its twin from its first press on', async () => {
    const { fake, card, ask, reply, press } = await withCard('deposit', 1)
    const twin = fake.messagesTo(ADMIN_CHAT)[1]!
    await press(ALINE, await reply(ALINE, await ask('Créditer'), '5000'), 'Oui')
    for (const { text } of [card, twin]) expect(text).toContain('crédités par')
  })
})

test('answers an admin before the 100 cards that are waiting', async () => {
  const { app, fake, player, card, post } = await withCard('withdrawal')
  const { id } = await (await player(STRANGER)).api.wallet.declareDeposit.mutate(DECLARATION)
  for (let waiting = 0; waiting < 100; waiting++) await refreshCard(app.deps, 'deposit', id)
  async function nextAfter(label: string) {
    await post(fake.updates.press(ALINE, card, label))
    app.clock.advance(4 * SECOND)
    await app.runJobs('telegram')
  }
  await nextAfter('Prendre en charge')
  expect(labelsOf(card)).toContain('✅ Marquer payé')
  await nextAfter('Marquer payé')
  expect(fake.lastMessageTo(ADMIN_CHAT).text).toContain('la référence du transfert')
})
