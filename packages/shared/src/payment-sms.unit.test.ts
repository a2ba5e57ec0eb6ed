import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readPaymentSms, splitPaymentSms } from './payment-sms.ts'

const AIRTEL = 'CI250314.0912.B12345'
const PHONE = '+243991234567'

describe('readPaymentSms', () => {
  it.each([
    [
      `Trans. ID: ${AIRTEL} Vous avez recu 2500.0000 CDF de 991234567 ILUNGA. Votre solde est de 81000.0000 CDF`,
      AIRTEL,
      'in',
    ],
    [
      `Txn. ID ${AIRTEL}.You have received CDF 2,500.00 from 243991234567. Bal. CDF 81,000.00`,
      AIRTEL,
      'in',
    ],
    [
      `Vous avez envoyé 2\u202f500 FC à 099 123 4567. Frais : 50 FC. Solde : 900 FC. Transaction ID: ${AIRTEL}.`,
      AIRTEL,
      'out',
    ],
    [
      `Nouveau solde: 900 CDF et 2 USD. Frais 50 FC. Transfert de 2.500 FC vers le 0991234567 reussi. Ref: PP250314.0912.A1`,
      'PP250314.0912.A1',
      'out',
    ],
    [
      'TC14AB12CD Confirmed. FC2,500.00 sent to KABEYA 0991234567 on 14/3/25 at 9:12 AM. New balance is FC900.00. Transaction cost, FC50.00.',
      'TC14AB12CD',
      'out',
    ],
    ['tc14ab12cd Confirmé. Le 14/03/25 à 09:12 2500 FC reçu de +243991234567', 'TC14AB12CD', 'in'],
    [
      'Vous avez reçu un transfert\nMontant :\n2500 FC\nDe : 0991234567\nSolde :\n900 FC\nID de transaction : 884412345',
      '884412345',
      'in',
    ],
    ['0991234567 a reçu 2500 FC de votre part, 50 FC de frais. TID: 7700123', '7700123', 'out'],
  ])('reads %s', (text, transactionId, direction) => {
    expect(readPaymentSms(text)).toEqual({
      transactionId,
      amount: 2500,
      currency: 'CDF',
      phone: PHONE,
      direction,
      failed: false,
    })
  })

  it.each([
    ['Vous avez recu 10.0000 USD. Solde 81000 CDF', 'USD'],
    ['Vous avez recu 28000 CDF (10 $)', 'USD'],
    ['Vous avez recu 2500.50 CDF', 'CDF'],
    ['Vous avez recu 2500 CDF puis 300 CDF', 'CDF'],
    ['Vous avez recu 2500 FCFA', null],
    ['Vous avez recu 2500. Votre solde est de 81000 CDF', null],
    ['Frais de transfert: 50 FC. Solde dispo. 900 FC', null],
  ])('gives no amount for %s', (text, currency) => {
    expect(readPaymentSms(text)).toMatchObject({ amount: null, currency })
  })

  it.each([
    ['Echec du transfert de 500 FC', true],
    ['Votre transfert de 500 FC n’a pas abouti', true],
    ['Transaction of 500 CDF has been reversed', true],
    ['Vous avez envoye 500 FC. Pour annuler, appelez le 1213', false],
  ])('says of %s that it failed: %s', (text, failed) => {
    expect(readPaymentSms(text).failed).toBe(failed)
  })

  it('takes neither a request for a payment nor a helpline for a payer', () => {
    const text = 'Vous avez recu une demande de paiement de 500 FC. Appelez le 0991234567'
    expect(readPaymentSms(text)).toMatchObject({ direction: null, phone: null })
  })

  it('finds the amount wherever the fee and the balance stand', () => {
    const sum = fc.integer({ min: 1, max: 9_000_000 })
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 })
    const style = fc.tuple(
      fc.constantFrom('fr', 'en', 'de'),
      fc.constantFrom('. ', '\n', '.', ', '),
    )
    fc.assert(
      fc.property(
        sum,
        sum,
        sum,
        order,
        style,
        (amount, fee, balance, positions, [locale, joint]) => {
          const parts = [
            `Vous avez recu ${amount.toLocaleString(locale)} CDF de 991234567`,
            `Frais: ${fee.toLocaleString(locale)} CDF`,
            `Votre solde est de ${balance}.0000 CDF`,
            `Trans ID: ${AIRTEL}`,
          ]
          const text = positions.map((position) => parts[position]).join(joint)
          expect(readPaymentSms(text)).toMatchObject({
            transactionId: AIRTEL,
            amount,
            phone: PHONE,
          })
        },
      ),
      { seed: 31, numRuns: 500 },
    )
  })
})

describe('splitPaymentSms', () => {
  const shapes = [
    (id: string, sum: number) =>
      `Trans. ID: ${id} Vous avez recu ${sum}.0000 CDF de 991234567. Solde 900 CDF.`,
    (id: string, sum: number) =>
      `Vous avez recu ${sum} FC de 991234567. Solde 900 FC. Trans ID: ${id}.`,
    (id: string, sum: number) => `Trans. ID: ${id}\nVous avez recu ${sum} FC.\nSolde 900 FC.`,
    (id: string, sum: number) => `Vous avez recu ${sum} FC.\nSolde 900 FC.\nRef: ${id}.`,
  ]

  it('keeps each ID with its amount', () => {
    const sums = fc.array(fc.integer({ min: 1, max: 99_999 }), { minLength: 1 })
    const joint = fc.constantFrom('\n', '\r\n', '\n\n', '\n \n', ' ')
    fc.assert(
      fc.property(sums, fc.constantFrom(...shapes), joint, (amounts, shape, between) => {
        const messages = amounts.map((sum, index) => shape(`CI250314.0912.B${10_000 + index}`, sum))
        fc.pre(between !== ' ' || !messages[0]?.includes('\n'))
        expect(splitPaymentSms(messages.join(between))).toEqual(messages)
      }),
      { seed: 32, numRuns: 300 },
    )
  })

  it('does not lend an ID to a message that has none', () => {
    const messages = ['Vous avez recu 9000 FC.', `Trans. ID: ${AIRTEL}\nVous avez recu 500 FC.`]
    expect(splitPaymentSms(messages.join('\n'))).toEqual(messages)
  })

  it('keeps a failure with the message it opens', () => {
    const messages = [
      'Ref: AB123456 Vous avez recu 500 FC. Solde 900 FC.',
      'Echec.\nRef: AB123457 Transfert de 700 FC.',
    ]
    expect(splitPaymentSms(messages.join('\n'))).toEqual(messages)
  })

  it('starts a message at a line that announces money, after a balance', () => {
    const messages = [1, 2].map(
      (n) => `ARGENT RECU du 24381000001${n}\nMontant: 500 CDF\nRef: 90000012${n}\nSolde: 900 CDF`,
    )
    expect(splitPaymentSms(messages.join('\n'))).toEqual(messages)
  })

  it('keeps a closing failure with the message before it', () => {
    const message = 'Ref: AB123456 Vous avez recu 500 FC. Solde 900 FC.\nTransaction annulee.'
    expect(splitPaymentSms(message)).toEqual([message])
  })

  it('loses no text', () => {
    const word = fc.constantFrom(
      'Ref: AB123456',
      `Trans. ID ${AIRTEL}`,
      '500 FC',
      'Solde',
      'Echec',
      '. ',
      ' ',
      '\n',
    )
    fc.assert(
      fc.property(fc.array(word, { maxLength: 30 }), (words) => {
        const text = words.join('')
        expect(splitPaymentSms(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
      }),
      { seed: 33, numRuns: 300 },
    )
  })
})
