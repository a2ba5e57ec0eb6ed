import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { amountField, nameField, phoneField } from './fields.ts'
import { formatCdf, formatFc, MAX_AMOUNT } from './money.ts'
import { formatPhone, guessOperator } from './phone.ts'
import { normalizeTransactionId } from './transaction-id.ts'

describe('an amount', () => {
  test.each([
    5000,
    '5000',
    '5.000',
    '5 000',
    '5\u00a0000',
    '5\u202f000',
    '5\u2009000',
    '5,000',
    '5000 FC',
    '5000fc',
    '5 000,00 CDF',
    '5000.0000',
    '5,000.00',
    ' 5000 ',
  ])('typed as %j is 5000', (typed) => {
    expect(amountField.parse(typed)).toBe(5000)
  })

  test.each([
    ['5,5', 'sans centimes'],
    ['0.500', 'sans centimes'],
    ['1.5k', 'en chiffres'],
    ['1e3', 'en chiffres'],
    ['50 00', 'en chiffres'],
    ['', 'en chiffres'],
    ['-5', 'négatif'],
    ['10 $', 'francs congolais'],
    ['10 USD', 'francs congolais'],
    ['999999999999', 'ne peut pas dépasser'],
    ['0', 'montant valide'],
    [5.5, 'montant valide'],
    [null, 'montant valide'],
  ])('typed as %j is refused, saying why', (typed, reason) => {
    expect(amountField.safeParse(typed).error?.issues[0]?.message).toContain(reason)
  })

  test('is shown as each screen writes it', () => {
    expect(formatFc(-1_250_000)).toBe('-1.250.000\u00a0FC')
    expect(formatCdf(5000)).toBe('5\u202f000\u00a0CDF')
  })

  test('pasted from our screens, or from a French locale, is the same amount', () => {
    const local = new Intl.NumberFormat('fr-CD', { style: 'currency', currency: 'CDF' })
    const amounts = fc.oneof(
      fc.integer({ min: 1, max: 20_000 }),
      fc.integer({ min: 1, max: MAX_AMOUNT }),
    )
    fc.assert(
      fc.property(amounts, (amount) => {
        for (const shown of [formatFc(amount), formatCdf(amount), local.format(amount)]) {
          expect(amountField.parse(shown)).toBe(amount)
        }
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

describe('a phone number', () => {
  test.each([
    '0812345678',
    '812345678',
    '243812345678',
    '00243812345678',
    '+2430812345678',
    '+243 (0) 81 234 5678',
    '081.234.56.78',
    '\u202a+243 81-234-5678\u202c',
    formatPhone('+243812345678'),
  ])('typed as %j is one number', (typed) => {
    expect(phoneField.parse(typed)).toBe('+243812345678')
  })

  test.each(['+242812345678', '081234567', '08123456789', '0123456789', 'téléphone', ''])(
    'typed as %j is refused with an example',
    (typed) => {
      expect(phoneField.safeParse(typed).error?.issues[0]?.message).toContain('081 234 5678')
    },
  )

  test.each([
    ['mpesa', [81, 82, 83, 86]],
    ['airtel', [96, 97, 98, 99]],
    ['orange', [80, 84, 85, 89]],
    [null, [90, 91]],
  ])('belongs to %s by its prefix', (operator, prefixes) => {
    for (const prefix of prefixes) expect(guessOperator(`+243${prefix}1234567`)).toBe(operator)
  })
})

describe('a name', () => {
  const name = nameField('Prénom')

  test.each(['Zoé', 'N’Sélé', "d'Ébène", '👩🏾‍🎓', '<script>', '<3'])('stays %s', (typed) => {
    expect(name.parse(typed)).toBe(typed)
  })

  test('is one line, and cannot reverse the text after it', () => {
    expect(name.parse(' Jean\n\tPaul \u202e')).toBe('Jean Paul')
  })

  test.each(['', '\u200b', 'a\0', 'a\ud83d'])('cannot be %j', (typed) => {
    expect(name.safeParse(typed).error?.issues[0]?.message).toMatch(/^Prénom : /)
  })
})

test('a transaction ID is the same however it is spelt', () => {
  for (const typed of ['CI250314.0912.B12345', 'ci250314 0912 b12345.']) {
    expect(normalizeTransactionId(typed)).toBe('CI2503140912B12345')
  }
})
