import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildXlsx } from '../../platform/files/testing/build-xlsx.ts'
import { savingOfTable } from '../../platform/files/testing/saved-table.ts'
import { approvalsOf, declare, openDesk, plain, sendStatement, upload } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'

type Verdict = { deposit: { id: string; transactionId: string }; status: string }

const verdicts = (matches: (Verdict & { amount?: number; reason?: string })[]) =>
  Object.fromEntries(
    matches.map(({ deposit, status, amount, reason }) => [
      deposit.transactionId,
      amount ?? plain(reason) ?? status,
    ]),
  )

const HEADER = ['Référence', 'Date', 'Crédit', 'Débit', 'Devise', 'Statut', 'Expéditeur']
const row = (id: string, changes: Record<number, string> = {}) =>
  Object.assign([id, '01/03/2027', '5 000,00', '', 'CDF', 'Réussi', '0812345678'], changes)
const csv = (...rows: string[][]) => [HEADER, ...rows].map((cells) => cells.join(';')).join('\n')

describe('reconciling', () => {
  test('pasted messages mark each deposit as matched, different or not found', async () => {
    const { desk, player } = await openDesk()
    const id = (n: number) => `CI250314.0912.B1000${n}`
    const sms = (n: number, sum: string, from = '812345678') =>
      `Trans. ID: ${id(n)} Vous avez recu ${sum} de ${from} MUKENDI. Votre solde est de 81000.0000 CDF`
    for (const n of [1, 2, 3, 4]) await declare(player, id(n))
    const text = [
      sms(1, '2500.0000 CDF'),
      sms(2, '10.0000 USD'),
      sms(3, '2500.0000 CDF', '991234567'),
    ].join('\n\n')

    const { matches, lineCount } = await desk.deposits.reconcileSms.mutate({ text })

    expect(lineCount).toBe(3)
    expect(verdicts(matches)).toEqual({
      [id(1)]: 2500,
      [id(2)]: 'La transaction n’est pas en francs congolais.',
      [id(3)]: expect.stringContaining('Le payeur est un autre numéro'),
      [id(4)]: 'notFound',
    })
    expect(await player.balance()).toBe(0)
  })

  test('only a successful incoming line in francs, from the payer, with no rival, matches', async () => {
    const { app, admin, player } = await openDesk()
    for (const id of [
      'BON001',
      'ECHEC2',
      'SORTI3',
      'DOLLAR4',
      'AUTRE5',
      'RIVAL6',
      'RENDU7',
      'MUET08',
    ])
      await declare(player, id)
    await declare(player, 'MOINS9', { amount: 9000 })
    await declare(await createPlayer(app), 'RIVAL6')
    const outgoing = { 2: '', 3: '5 000,00' }

    const { matches } = await sendStatement(
      app,
      admin,
      csv(
        row('BON001'),
        row('ECHEC2', { 5: 'Échec' }),
        row('SORTI3', outgoing),
        row('DOLLAR4', { 4: 'USD' }),
        row('AUTRE5', { 6: '0991234567' }),
        row('RIVAL6'),
        row('RENDU7'),
        row('RENDU7', outgoing),
        row('MUET08', { 6: '' }),
        row('MOINS9'),
      ),
    )

    expect(verdicts(matches)).toEqual({
      BON001: 5000,
      ECHEC2: expect.stringContaining('a échoué'),
      SORTI3: expect.stringContaining('Rien ne montre'),
      DOLLAR4: expect.stringContaining('pas en francs'),
      AUTRE5: expect.stringContaining('autre numéro'),
      RIVAL6: expect.stringContaining('autre déclaration'),
      RENDU7: expect.stringContaining('Rien ne montre'),
      MUET08: expect.stringContaining('ne figure pas'),
      MOINS9: '5 000 CDF reçus, pour 9 000 CDF déclarés.',
    })
  })

  test('a statement matches the same deposits however it was saved', async () => {
    const { app, admin, player } = await openDesk()
    for (const id of ['BON001', 'BON002', 'ABSENT3']) await declare(player, id)
    const rows = [HEADER, row('bon001'), row('BON002', { 1: '2027-03-01', 2: '1,250.00' })]

    for (const save of fc.sample(savingOfTable, { seed: 3, numRuns: 25 })) {
      const { matches } = await sendStatement(app, admin, save(rows))
      expect(verdicts(matches)).toEqual({ BON001: 5000, BON002: 1250, ABSENT3: 'notFound' })
    }
  })

  test('the admin can name the columns that could not be guessed', async () => {
    const { app, admin, player } = await openDesk()
    await declare(player, 'BON001')
    const file = 'Code;Crédit;Qui;Devise\nBON001;5000;0812345678;CDF'
    expect((await sendStatement(app, admin, file)).columns.transactionId).toBeNull()

    const columns = '?transactionId=0&amount=1&phone=2&currency=3&withdrawn=&status=&direction='
    const { matches } = await sendStatement(app, admin, file, columns)

    expect(verdicts(matches)).toEqual({ BON001: 5000 })
  })

  test.each([
    ['sms-mpesa-argent-recu.txt', '900000123', '0810000011'],
    ['releve-orange-deux-lignes.csv', 'MP260304.0815.A00011', '0890000011'],
    ['releve-orange-transfer-id.csv', 'MP260304.0815.A00011', '0890000011'],
  ])('%s matches its payment', async (name, id, phone) => {
    const { app, admin, desk, player } = await openDesk()
    await declare(player, id, { phone, amount: 2500 })
    const text = readFileSync(new URL(`statement/testing/${name}`, import.meta.url), 'utf8')

    const { matches } = name.endsWith('.txt')
      ? await desk.deposits.reconcileSms.mutate({ text })
      : await sendStatement(app, admin, text)

    expect(verdicts(matches)).toEqual({ [id]: 2500 })
  })

  test('payments that nobody declared, or that are already credited, are listed', async () => {
    const { app, admin, desk, player } = await openDesk()
    await desk.deposits.approve.mutate({ id: await declare(player, 'FAIT01'), amount: 5000 })
    await desk.deposits.approve.mutate({ id: await declare(player, 'TROP02'), amount: 50_000 })
    await desk.deposits.reject.mutate({ id: await declare(player, 'REJET3'), reason: 'Absent' })
    const rows = ['FAIT01', 'TROP02', 'REJET3', 'LIBRE4', 'LIBRE4'].map((id) => row(id))

    const report = await sendStatement(app, admin, csv(...rows, row('SORTI5', { 2: '', 3: '9' })))

    expect(report.undeclared).toMatchObject([
      { transactionId: 'REJET3' },
      { transactionId: 'LIBRE4', amount: 5000, payerPhone: '+243812345678' },
    ])
    expect(report.credited.map((each) => [each.transactionId, plain(each.difference)])).toEqual([
      ['FAIT01', undefined],
      ['TROP02', '5 000 CDF reçus, pour 50 000 CDF crédités.'],
    ])
  })

  test('a workbook of 160,000 rows is refused by a stated limit, and the next is read', async () => {
    const { app, admin } = await openDesk()
    const rows = Array.from({ length: 160_000 }, (_, index) => [1_000_000 + index, 500])
    const workbook = (count: number) =>
      buildXlsx({ Mars: [['Référence', 'Montant'], ...rows.slice(0, count)] })

    const refused = await upload(app, admin, '/api/admin/statement', workbook(160_000))

    expect(refused.status).toBe(400)
    expect(plain(await refused.text())).toContain('dépasse 50 000 lignes')
    expect((await sendStatement(app, admin, workbook(3))).lineCount).toBe(3)
  })

  test('an empty or oversized statement is refused with its cause', async () => {
    const { app, admin } = await openDesk()
    const send = (body: Uint8Array) => upload(app, admin, '/api/admin/statement', body)

    expect(await (await send(new Uint8Array())).json()).toMatchObject({
      error: { message: 'Ce fichier est vide.' },
    })
    expect((await send(new Uint8Array(10_000_001))).status).toBe(413)
  })
})

describe('confirming in bulk', () => {
  test('credits all that matched, and nothing more when sent or uploaded again', async () => {
    const { app, admin, desk, player } = await openDesk()
    for (const id of ['BON001', 'BON002']) await declare(player, id)
    const file = csv(row('BON001'), row('BON002'))
    const approvals = approvalsOf(await sendStatement(app, admin, file))

    const confirm = () => desk.deposits.approveMatched.mutate({ approvals })
    const [one, other] = await Promise.all([confirm(), confirm()])

    expect(one.credited + other.credited).toBe(2)
    expect([...one.refused, ...other.refused]).toEqual([])
    expect((await sendStatement(app, admin, file)).matches).toEqual([])
    expect(await player.balance()).toBe(10_000)
  })

  test('says what was already credited when the reply was lost', async () => {
    const { app, admin, desk, player } = await openDesk()
    await declare(player, 'BON001')
    const approvals = approvalsOf(await sendStatement(app, admin, csv(row('BON001'))))
    await desk.deposits.approveMatched.mutate({ approvals })

    const again = await desk.deposits.approveMatched.mutate({ approvals })

    expect(again).toEqual({ credited: 0, alreadyCredited: 1, refused: [] })
  })

  test('matches the newest 3,000 of 5,000 pending deposits, and takes over 1,000', async () => {
    const { app, admin, desk, player } = await openDesk()
    await app.pool.query(
      `INSERT INTO deposits (id, "userId", phone, operator, "transactionId", "transactionKey", "createdAt")
       SELECT gen_random_uuid(), $1, '+243812345678', 'mpesa', 'TX' || n, 'TX' || n,
         '2027-02-01'::timestamptz + n * interval '1 second'
       FROM generate_series(10001, 15000) n`,
      [player.id],
    )
    const rows = Array.from({ length: 3000 }, (_, index) => row(`TX${12_001 + index}`))

    const report = await sendStatement(app, admin, csv(...rows))

    const approvals = approvalsOf(report)
    expect([report.matches.length, approvals.length]).toEqual([5000, 3000])
    // Settled ones are passed over cheaply, which keeps a call of this size short.
    await app.pool.query(
      `UPDATE deposits SET status = 'credited', "creditedAmount" = 5000 WHERE "transactionKey" < 'TX14991'`,
    )
    expect(
      await desk.deposits.approveMatched.mutate({ approvals: approvals.slice(-1200) }),
    ).toEqual({
      credited: 10,
      alreadyCredited: 1190,
      refused: [],
    })
  })

  test('leaves out a deposit contested since the upload, and the admin’s own', async () => {
    const { app, admin, desk, player } = await openDesk()
    const contested = await declare(player, 'RIVAL1')
    const own = await declare(admin, 'ADMIN2')
    await declare(player, 'BON003')
    const file = csv(row('RIVAL1'), row('ADMIN2'), row('BON003'))
    const approvals = approvalsOf(await sendStatement(app, admin, file))
    await declare(await createPlayer(app), 'RIVAL1')

    const { credited, refused } = await desk.deposits.approveMatched.mutate({ approvals })

    expect(credited).toBe(1)
    expect(refused.map(({ id }) => id).sort()).toEqual([contested, own].sort())
    expect([await player.balance(), await admin.balance()]).toEqual([5000, 0])
  })
})
