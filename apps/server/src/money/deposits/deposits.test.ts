import { formatCdf, formatFc } from '@champion/shared/money'
import { MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { declare, openDesk, plain, subjectsTo } from '../../testing/desk.ts'
import { createAdmin, createPlayer, PHONE } from '../../testing/factories.ts'
import { codeOf, race, refusalOf } from '../../testing/test-app.ts'

const ID = 'CI250314.0912.B12345'

describe('declaring a deposit', () => {
  test('needs a sign-in, moves no money and alerts the admins', async () => {
    const { app, admin, player } = await openDesk()
    const anonymous = app.visitor.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: ID })
    expect(await codeOf(anonymous)).toBe('SIGN_IN_REQUIRED')

    await declare(player, ID, { amount: 5000 })

    expect(await player.balance()).toBe(0)
    expect(await player.api.wallet.deposits.query()).toMatchObject([
      { status: 'pending', operator: 'mpesa', declaredAmount: 5000, creditedAmount: null },
    ])
    expect(await subjectsTo(app, admin)).toEqual(['Nouveau dépôt à vérifier'])
  })

  test('reads amounts and phones as people type them, our own display included', async () => {
    const { desk, player } = await openDesk()
    for (const [amount, phone] of [
      ['5.000', '0812345678'],
      ['5 000', '812345678'],
      ['5,000', '243812345678'],
      ['5 000,00 CDF', '00243812345678'],
      ['5000.0000', '+2430812345678'],
      [formatFc(5000), '+243 (0) 81 234 5678'],
      [formatCdf(5000), '081.234.56.78'],
    ]) {
      await declare(player, ID, { amount: 1, phone: '0991234567' })
      await declare(player, ID, { amount, phone })
      expect(await desk.deposits.list.query()).toMatchObject([
        { declaredAmount: 5000, phone: PHONE, operator: 'mpesa' },
      ])
    }
  })

  test('names the cause of a refused field', async () => {
    const { player } = await openDesk()
    for (const [details, cause] of [
      [{ amount: '5,5' }, 'sans centimes'],
      [{ amount: '1e3' }, 'en chiffres'],
      [{ amount: '-5' }, 'négatif'],
      [{ amount: '10 $' }, 'francs congolais'],
      [{ phone: '+242061234567' }, 'numéro mobile de la RDC'],
      [{ transactionId: '. .' }, 'ID de transaction'],
      [{ transactionId: ID.replace('B', '\u0412') }, 'ID de transaction'],
    ] as const) {
      expect((await refusalOf(declare(player, ID, details))).message).toContain(cause)
    }
    expect(await player.api.wallet.deposits.query()).toEqual([])
  })

  test('queues oldest first, and flags an operator that the number does not suggest', async () => {
    const { app, desk, player } = await openDesk()
    await declare(player, 'ZZZZ1', { operator: 'orange' })
    app.clock.advance(MINUTE)
    await declare(player, 'AAAA2')

    expect(await desk.deposits.list.query()).toMatchObject([
      { operator: 'orange', flags: ['Le numéro ne correspond pas à l’opérateur choisi'] },
      { transactionId: 'AAAA2', flags: [] },
    ])
  })

  test('an ID that only looks like a credited one is flagged, or shown as it is booked', async () => {
    const { app, desk, player } = await openDesk()
    await desk.deposits.approve.mutate({ id: await declare(player, ID), amount: 5000 })
    for (const typed of ['Cl250314.O912.B12345', '\u202e54321B–2190']) {
      await declare(player, typed)
      app.clock.advance(MINUTE)
    }

    expect(await desk.deposits.list.query()).toMatchObject([
      { flags: [expect.stringContaining('presque identique')] },
      { transactionId: '54321B-2190', flags: [] },
    ])
  })

  test('one player cannot flood the queue', async () => {
    const { player } = await openDesk()
    const outcomes = await race(Array.from({ length: 12 }, (_, n) => declare(player, `TRANS${n}`)))
    expect(outcomes).toEqual({ ok: 10, TOO_MANY_PENDING_DEPOSITS: 2 })
  })
})

describe('deciding on a deposit', () => {
  test('credits the amount that the admin saw, once, and tells the player', async () => {
    const { app, desk, player } = await openDesk()
    const id = await declare(player, ID, { amount: 50_000 })

    const approve = () => desk.deposits.approve.mutate({ id, amount: '5.000' })
    expect(await race([approve(), approve(), approve()])).toEqual({ ok: 3 })

    expect((await player.api.wallet.history.query()).items).toMatchObject([
      { type: 'deposit', amount: 5000 },
    ])
    const mails = await app.mailsTo(player.email)
    expect(mails.map(({ text }) => plain(text))).toEqual([expect.stringContaining('5 000 CDF')])
    expect(await desk.deposits.list.query({ view: 'settled' })).toMatchObject([
      { status: 'credited', creditedAmount: 5000 },
    ])
  })

  test('a credited deposit takes no other amount, no other ID and no rejection', async () => {
    const { desk, player } = await openDesk()
    const id = await declare(player, ID)
    await desk.deposits.approve.mutate({ id, amount: 5000 })

    expect(
      await race([
        desk.deposits.approve.mutate({ id, amount: 6000 }),
        desk.deposits.approve.mutate({ id, amount: 5000, transactionId: 'AUTRE123' }),
        desk.deposits.reject.mutate({ id, reason: 'Erreur' }),
      ]),
    ).toEqual({ ALREADY_SETTLED: 3 })
  })

  test('a transaction is credited once, however it is spelt', async () => {
    const { desk, player } = await openDesk()
    const id = await declare(player, ID)
    expect(await declare(player, 'ci250314 0912 b12345.')).toBe(id)
    await desk.deposits.approve.mutate({ id, amount: 5000 })

    expect(await codeOf(declare(player, 'ci250314 0912 b12345.'))).toBe(
      'TRANSACTION_ALREADY_CREDITED',
    )
    expect(await player.balance()).toBe(5000)
  })

  test('a mistyped ID is credited under the one on the statement', async () => {
    const { desk, player } = await openDesk()
    const [first, second] = [await declare(player, 'FAUTE1'), await declare(player, 'FAUTE2')]
    const approve = (id: string) =>
      desk.deposits.approve.mutate({ id, amount: 5000, transactionId: ID })

    await approve(first)
    await approve(first)

    expect(await codeOf(approve(second))).toBe('TRANSACTION_ALREADY_CREDITED')
    expect(await player.balance()).toBe(5000)
    await expect(declare(player, 'FAUTE1')).resolves.not.toBe(first)
  })

  test('a rejection needs a reason, which the player gets once', async () => {
    const { app, desk, player } = await openDesk()
    const id = await declare(player, ID)
    expect(await codeOf(desk.deposits.reject.mutate({ id, reason: ' ' }))).toBe('INVALID_INPUT')

    await desk.deposits.reject.mutate({ id, reason: 'Introuvable' })
    await desk.deposits.reject.mutate({ id, reason: 'Introuvable' })

    expect(await player.api.wallet.deposits.query()).toMatchObject([
      { status: 'rejected', reason: 'Introuvable' },
    ])
    expect(await app.mailsTo(player.email)).toMatchObject([
      { text: expect.stringContaining('Motif : Introuvable') },
    ])
    expect(await codeOf(desk.deposits.approve.mutate({ id, amount: 1 }))).toBe('ALREADY_SETTLED')
  })

  test('an admin never credits their own deposit, and another admin can', async () => {
    const { app, admin, desk } = await openDesk()
    const id = await declare(admin, ID)

    expect(await codeOf(desk.deposits.approve.mutate({ id, amount: 5000 }))).toBe('OWN_MONEY')
    await (await createAdmin(app)).api.admin.deposits.approve.mutate({ id, amount: 5000 })
    expect(await admin.balance()).toBe(5000)
  })
})

describe('rival claims', () => {
  test('are flagged, and a false one does not block the real payer', async () => {
    const { app, desk, player } = await openDesk()
    await declare(await createPlayer(app), ID)
    const id = await declare(player, ID.toLowerCase())
    const rival = { isContested: true, flags: ['Même ID déclaré par 1 autre compte'] }
    expect(await desk.deposits.list.query()).toMatchObject([rival, rival])

    await desk.deposits.approve.mutate({ id, amount: 5000 })

    expect(await player.balance()).toBe(5000)
    expect(await desk.deposits.list.query()).toMatchObject([
      { flags: ['Cet ID de transaction a déjà été crédité'] },
    ])
  })

  test('approved at once, credit one player', async () => {
    const { app, desk } = await openDesk()
    const ids = []
    for (let n = 0; n < 8; n++) ids.push(await declare(await createPlayer(app), ID))

    const outcomes = await race(ids.map((id) => desk.deposits.approve.mutate({ id, amount: 5000 })))

    expect(outcomes).toEqual({ ok: 1, TRANSACTION_ALREADY_CREDITED: 7 })
    expect((await desk.dashboard.figures.query()).owed.wallets).toBe(5000)
  })
})
