import { isAppError } from '@champion/shared/errors'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildXlsx } from '../../../platform/files/testing/build-xlsx.ts'
import { savingOfTable } from '../../../platform/files/testing/saved-table.ts'
import { phoneMatches } from './payer-phone.ts'
import { readSmsLines } from './read-sms-lines.ts'
import { readStatement } from './read-statement.ts'

const read = (...rows: string[]) => readStatement(Buffer.from(rows.join('\n')))
const firstLine = async (...rows: string[]) => (await read(...rows)).lines[0]

describe('readStatement', () => {
  it('reads the M-Pesa layout', async () => {
    const { lines, unread } = await read(
      'Account Holder:,Champion Quiz',
      'Time Period:,From,01-03-2025,To,31-03-2025',
      'Receipt No.,Completion Time,Details,Transaction Status,Paid In,Withdrawn,Balance,Other Party Info',
      'TC14AB12CD,14-03-2025 09:12,Funds received,Completed,"1,250.00",,"9,250.00",24381***5678 - A MUKENDI',
      'TC14AB12CE,14-03-2025 09:15,Funds received,Failed,500.00,,"9,250.00",243821112233 - B',
      'TC14AB12CF,14-03-2025 09:20,Payout,Completed,,"-2,000.00","7,250.00",',
      'Total,,,,"1,750.00",,,',
    )
    expect(lines.map((line) => Object.values(line))).toEqual([
      ['ligne 4', 'TC14AB12CD', 1250, 'CDF', true, true, '+24381***5678'],
      ['ligne 5', 'TC14AB12CE', 500, 'CDF', true, false, '+243821112233'],
      ['ligne 6', 'TC14AB12CF', 2000, 'CDF', false, true, null],
    ])
    expect(unread.map(({ where }) => where)).toEqual(['ligne 7'])
  })

  it.each([
    '5000',
    '5.000',
    '5 000',
    '5,000',
    '5\u202f000,00 CDF',
    '5000.0000',
    'FC 5000',
    '+5000',
  ])('reads the amount %s', async (amount) => {
    expect(await firstLine('Référence;Montant', `AB1234;${amount}`)).toMatchObject({
      amount: 5000,
      currency: 'CDF',
      incoming: true,
    })
  })

  it.each([
    ['its cell', 'USD', ['Référence;Montant', 'AB1234;10 $']],
    ['a column', 'USD', ['Référence;Montant (CDF);Devise', 'AB1234;10;usd']],
    ['the header', 'USD', ['Référence;MONTANT_USD', 'AB1234;10']],
    ['a title', 'USD', ['Devise;USD', 'Référence;Montant', 'AB1234;10']],
    ['a footnote', 'USD', ['Référence;Montant', 'AB1234;10', 'Montants en dollars']],
    ['the balance', 'USD', ['Référence;Montant;Solde', 'AB1234;10;$30']],
    ['an unknown code', 'other', ['Référence;Montant;Devise', 'AB1234;10;BIF']],
    ['an empty currency', 'other', ['Référence;Montant;Devise', 'AB1234;10;']],
    ['a title with two', 'other', ['Comptes CDF et USD', 'Référence;Montant', 'AB1234;10']],
    [
      'two headers',
      'other',
      ['Référence;Montant CDF', 'AB1234;10', 'Référence;Montant USD', 'AB1235;10'],
    ],
  ])('takes no francs when %s says %s', async (_, currency, rows) => {
    expect(await firstLine(...rows)).toMatchObject({ currency, amount: null })
  })

  it('sees dollars in a cell format or a sheet name, and decimals in a number', async () => {
    const header = ['Référence', 'Montant']
    const { lines } = await readStatement(
      buildXlsx({
        Mars: [
          header,
          ['AB1231', 5000],
          ['AB1232', { value: 10, format: '[$$-409]0.00' }],
          ['AB1233', 1.125],
        ],
        USD: [header, ['AB1234', 10]],
      }),
    )
    expect(lines.map(({ amount, currency }) => [amount, currency])).toEqual([
      [5000, 'CDF'],
      [null, 'USD'],
      [null, 'CDF'],
      [null, 'USD'],
    ])
  })

  it.each([
    ['500;Crédit', true],
    ['500;Transfert reçu', true],
    ['500;Débit', false],
    ['500;Achat de crédit', false],
    ['500;Transfert', false],
    ['500;', false],
    ['-500;Crédit', false],
    ['(500);Crédit', false],
    ['500 DR;Crédit', false],
  ])('reads %s as incoming: %s', async (cells, incoming) => {
    expect(await firstLine('Référence;Montant;Type', `AB1234;${cells}`)).toMatchObject({
      incoming,
      amount: 500,
    })
  })

  it.each([
    ['Réussie', true],
    ['SUCCESS', true],
    ['Non réussie', false],
    ['Unsuccessful', false],
    ['En attente', false],
    ['', false],
  ])('reads the status %j as successful: %s', async (status, successful) => {
    expect(await firstLine('Référence;Montant;Statut', `AB1234;500;${status}`)).toMatchObject({
      successful,
    })
  })

  it('takes the sender’s number, not the receiver’s', async () => {
    const line = await firstLine(
      'Transaction ID;Receiver MSISDN;Sender Name;Sender MSISDN;Amount',
      'AB1234;990000001;Mukendi;991234567;500',
    )
    expect(line?.payerPhone).toBe('+243991234567')
  })

  it('lists the rows it cannot trust', async () => {
    const { lines, unread } = await read(
      'Référence,Montant',
      'AB1231,500',
      'AB1232,500',
      'AB1233,1,250.00',
      'AB1234,cinq',
      '1.23457E+11,500',
    )
    expect(lines).toHaveLength(2)
    expect(unread.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/plus de cellules/),
      expect.stringMatching(/« cinq »/),
      expect.stringMatching(/transformé l’ID/),
    ])
  })

  it.each([
    ['Relevé\nKode;Mbongo\nAB1234;500', ['Kode', 'Mbongo']],
    ['AB1234;500', ['Colonne 1', 'Colonne 2']],
  ])('lets the admin choose the columns of %j', async (text, headers) => {
    const guess = await read(text)
    expect(guess).toMatchObject({ headers, lines: [] })
    const columns = { ...guess.columns, transactionId: 0, amount: 1 }
    const { lines } = await readStatement(Buffer.from(text), columns)
    expect(lines).toMatchObject([{ transactionId: 'AB1234', amount: 500 }])
    await expect(readStatement(Buffer.from(text), { ...columns, status: 9 })).rejects.toThrow(
      /n’existe pas/,
    )
  })

  it('gives the same lines however the statement is saved', async () => {
    const payment = fc.record({
      serial: fc.integer({ min: 10_000, max: 99_999 }),
      amount: fc.integer({ min: 1, max: 5_000_000 }),
      locale: fc.constantFrom('fr', 'en', 'de'),
      date: fc.constantFrom('14/03/2025', '03/14/2025', '2025-03-14 09:12'),
      successful: fc.boolean(),
    })
    await fc.assert(
      fc.asyncProperty(
        fc.array(payment, { minLength: 1 }),
        savingOfTable,
        async (payments, save) => {
          const rows = payments.map(({ serial, amount, locale, date, successful }) => [
            date,
            `CI250314.0912.B${serial}`,
            amount.toLocaleString(locale, { minimumFractionDigits: 2 }).replace(/\s/g, '\u00a0'),
            successful ? 'Réussi' : 'Échec',
            `099 12${serial}`,
          ])
          const { lines, unread } = await readStatement(
            save([['Date', 'N° de transaction', 'Montant', 'État', 'Téléphone'], ...rows]),
          )
          expect(unread).toEqual([])
          expect(lines).toMatchObject(
            payments.map(({ serial, amount, successful }) => ({
              transactionId: `CI2503140912B${serial}`,
              amount,
              currency: 'CDF',
              incoming: true,
              successful,
              payerPhone: `+2439912${serial}`,
            })),
          )
        },
      ),
      { seed: 21, numRuns: 300 },
    )
  })

  it('answers any bytes with a result or a refusal', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), fc.boolean(), async (bytes, headed) => {
        const file = Buffer.concat([Buffer.from(headed ? 'ID;Montant\nAB1234;' : ''), bytes])
        expect(await readStatement(file).then(() => true, isAppError)).toBe(true)
      }),
      { seed: 22, numRuns: 300 },
    )
  })
})

describe('readSmsLines', () => {
  it('reads each message, and lists those that are not payments', () => {
    const { lines, unread } = readSmsLines(
      [
        'Trans. ID: CI250314.0912.B12345 Vous avez recu 2500.0000 CDF de 991234567 ILUNGA.',
        'TC14AB12CD Confirmed. You have received 10.00 USD from 0812***678 KABEYA.',
        'Bonjour, as-tu vu mon dépôt ?',
      ].join('\n\n'),
    )
    expect(lines.map((line) => Object.values(line))).toEqual([
      ['SMS 1', 'CI2503140912B12345', 2500, 'CDF', true, true, '+243991234567'],
      ['SMS 2', 'TC14AB12CD', null, 'USD', true, true, '+243812***678'],
    ])
    expect(unread).toMatchObject([{ where: 'SMS 3' }])
  })
})

describe('phoneMatches', () => {
  it.each([
    ['243812345678', true],
    ['+243 (0) 81 234 5678 - MUKENDI', true],
    ['812345678.0', true],
    ['890000099 Received\u00a0from 812345678', true],
    ['0812***678', true],
    ['+243 81 XXX 5678', true],
    ['******5678', true],
    ['2438*****678', false],
    ['0822***678', false],
    ['2547****5678', false],
    ['+242812345678', false],
    ['0812345679', false],
    ['MUKENDI', false],
  ])('says of %s: %s', async (cell, matches) => {
    const line = await firstLine('Référence;Montant;Payeur', `AB1234;500;${cell}`)
    expect(phoneMatches(line!.payerPhone, '081 234 5678')).toBe(matches)
  })
})
