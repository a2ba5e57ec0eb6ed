import { describe, expect, test } from 'vitest'
import {
  approvalsOf,
  declare,
  openDesk,
  plain,
  sendStatement,
  withdraw,
} from '../../testing/desk.ts'

const ID = '7AB12CD34E'
const RECEIPT = `${ID} Confirme. Vous avez recu 2000 CDF de 0812345678 MUKENDI. Solde: 9000 CDF.`
const REVERSAL = `8ZZ99YY88X Confirme. Annulation de la transaction ${ID}. 2000 CDF ont ete debites de votre compte.`

const HEADER = 'Receipt No.;Details;Transaction Status;Paid In;Withdrawn;Other Party Info'
const RECEIPT_ROW = `${ID};Funds received;Completed;2000;;0812345678`

async function openCase() {
  const opened = await openDesk()
  const { app, admin, desk } = opened
  return {
    ...opened,
    paste: (...messages: string[]) =>
      desk.deposits.reconcileSms.mutate({ text: messages.join('\n\n') }),
    send: (...rows: string[]) => sendStatement(app, admin, [HEADER, ...rows].join('\n')),
  }
}

/** Each wording gets a deposit of its own, so that one database serves them all. */
async function statusesFor(
  wordings: string[],
  compare: (
    opened: Awaited<ReturnType<typeof openCase>>,
    own: (text: string) => string,
    wording: string,
  ) => Promise<{ matches: { status: string }[] }>,
) {
  const opened = await openCase()
  const statuses: Record<string, string | undefined> = {}
  for (const [index, wording] of wordings.entries()) {
    const own = (text: string) => text.replace(/(7ab[ .-]?)12/gi, `$1${20 + index}`)
    const id = await declare(opened.player, own(ID))
    statuses[wording] = (await compare(opened, own, own(wording))).matches[0]?.status
    await opened.desk.deposits.reject.mutate({ id, reason: 'Fin' })
  }
  return statuses
}

const all = (wordings: string[], status: string) =>
  Object.fromEntries(wordings.map((wording) => [wording, status]))

const MESSAGES = [
  REVERSAL,
  `La transaction ${ID} a été annulée.`,
  `Transaction ${ID} has been reversed.`,
  `8ZZ99YY88X Confirmed. Reversal of transaction ${ID} has been successfully completed.`,
  `Opération ${ID.toLowerCase()} défaite à la demande du client.`,
  `Trans. ID: ${ID} 2000 CDF repartis chez l’expéditeur.`,
  `Transaction ${ID} défaite. Frais: 0 CDF`,
  `Remboursement des frais et du montant, ref ${ID}.`,
  `Ref: ${ID}. Le transfert de 2000 CDF recu du 0812345678 a ete contrepasse.`,
  `Ref: ${ID}. Les 2000 CDF recus de 0812345678 ont ete debites de votre compte.`,
  'Litige REV7AB12CD34E clos.',
  'Litige sur 7AB 12CD 34E : fonds bloqués.',
  'Kozongisa mbongo 7AB-12CD-34E',
]

const ROWS = [
  `8ZZ99YY88X;Reversal of ${ID};Completed;;2000;0812345678`,
  `8ZZ99YY88X;Correction ${ID};Completed;;500;`,
  `8ZZ99YY88X;Régularisation ${ID};Completed;2000;;0812345678`,
  `8ZZ99YY88X;Annulation ${ID};Completed;;;`,
  `;Annulation ${ID};;;;`,
  `${ID}R;;Completed;;2000;`,
  `${ID};Funds received;Rolled over;2000;;0812345678`,
  `${ID};Frais;Completed;;2000;`,
  `${ID};Frais d’annulation;Completed;;20;`,
  `8ZZ99YY88X;Retour; ${ID};Completed;;2000;0812345678`,
]

describe('whatever mentions a deposit’s ID, other than its receipt or its fee, holds it back', () => {
  test.each([
    ['after the receipt', (receipt: string, other: string) => `${receipt}\n\n${other}`],
    ['before the receipt', (receipt: string, other: string) => `${other}\n\n${receipt}`],
    ['on the next line', (receipt: string, other: string) => `${receipt}\n${other}`],
    ['on the same line', (receipt: string, other: string) => `${other} ${receipt}`],
  ])('a message %s', async (_, join) => {
    const statuses = await statusesFor(MESSAGES, ({ paste }, own, message) =>
      paste(join(own(RECEIPT), message)),
    )
    expect(statuses).toEqual(all(MESSAGES, 'different'))
  })

  test('a message in an earlier paste', async () => {
    const statuses = await statusesFor(MESSAGES, async ({ paste }, own, message) => {
      await paste(message)
      return paste(own(RECEIPT))
    })
    expect(statuses).toEqual(all(MESSAGES, 'different'))
  })

  test('a row of the same statement, which is remembered for a later paste', async () => {
    const statuses = await statusesFor(ROWS, async ({ send, paste }, own, row) => {
      expect([row, ...approvalsOf(await send(own(RECEIPT_ROW), row))]).toEqual([row])
      return paste(own(RECEIPT))
    })
    expect(statuses).toEqual(all(ROWS, 'different'))
  })

  test('a reversal seen before the deposit is declared', async () => {
    const { desk, player, paste, send } = await openCase()
    await paste(REVERSAL)
    await declare(player, ID)

    expect((await desk.deposits.list.query())[0]?.flags).toEqual([
      expect.stringMatching(/annulation.*8ZZ99YY88X/i),
    ])
    expect(approvalsOf(await send(RECEIPT_ROW))).toEqual([])
  })

  test('a credit by hand is warned, under a corrected ID too, and of a differing amount', async () => {
    const { desk, player, paste } = await openCase()
    await paste(REVERSAL)
    const id = await declare(player, '7AB12CD34F', { amount: 2000 })
    const warningsFor = async (amount: number, transactionId?: string) =>
      (await desk.deposits.review.query({ id, amount, transactionId })).warnings.map(plain)

    expect(await warningsFor(2000)).toEqual([])
    expect(await warningsFor(20_000, ID)).toEqual([
      expect.stringMatching(/annulation/i),
      'Vous allez créditer 20 000 CDF, alors que le joueur a déclaré 2 000 CDF.',
    ])
  })

  test('a reversal seen between the comparison and the bulk credit', async () => {
    const { desk, player, paste } = await openCase()
    const id = await declare(player, ID)
    const approvals = approvalsOf(await paste(RECEIPT))
    await paste(REVERSAL)

    const { refused } = await desk.deposits.approveMatched.mutate({ approvals })

    expect(refused).toEqual([{ id, reason: expect.stringMatching(/annulation/i) }])
    expect(await player.balance()).toBe(0)
  })
})

describe('a good payment is not held back', () => {
  test('by its wording, an advertisement, its fee or a second copy', async () => {
    const pastes = [
      `Transfert de 2000 CDF recu du 0812345678 au compte 77. Ref: ${ID}`,
      `${RECEIPT} Promo en cours`,
      `${RECEIPT} Promo en cours: 1 Go a 500 FC a votre prochain transfert`,
      `${RECEIPT}\n\n${ID} Confirme. Vous avez paye 20 CDF de frais.`,
      `${RECEIPT}\nPromo en cours: 1 Go offert!`,
      `${RECEIPT} Pour toute annulation, appelez le 1213.`,
      `${RECEIPT}\n\nFrais de 20 CDF preleves pour la transaction ${ID}.`,
      `${RECEIPT}\n\n${RECEIPT}`,
      `${RECEIPT}\nAnnulation de la transaction 5QQ55QQ55Q.`,
      `Annulation de la transaction 5QQ55QQ55Q.\n${RECEIPT}`,
    ]
    expect(await statusesFor(pastes, ({ paste }, _, text) => paste(text))).toEqual(
      all(pastes, 'matched'),
    )
  })

  test('by a fee row', async () => {
    const rows = [
      `${ID};Pay Merchant Charge;Completed;;20;`,
      `${ID};Frais de transaction;Completed;;-20,50;`,
      `${ID};Commission;Completed;20;;`,
      `8ZZ99YY88X;Frais sur ${ID};Completed;;20;`,
    ]
    const statuses = await statusesFor(rows, ({ send }, own, row) => send(row, own(RECEIPT_ROW)))
    expect(statuses).toEqual(all(rows, 'matched'))
  })

  test('by having been pending, or read with the wrong columns', async () => {
    const { app, admin, player, send } = await openCase()
    const id = await declare(player, ID)
    const swapped = '?transactionId=0&amount=4&withdrawn=3&phone=5&status=2&currency=&direction='
    expect(approvalsOf(await send(RECEIPT_ROW.replace('Completed', 'Pending')))).toEqual([])
    const misread = await sendStatement(app, admin, `${HEADER}\n${RECEIPT_ROW}`, swapped)
    expect(approvalsOf(misread)).toEqual([])

    expect(approvalsOf(await send(RECEIPT_ROW))).toEqual([{ id, amount: 2000 }])
  })
})

describe('a reversal of a credited deposit', () => {
  test('flags it and its player’s withdrawal until it is corrected', async () => {
    const { desk, player, paste } = await openCase()
    const id = await declare(player, ID)
    await desk.deposits.approve.mutate({ id, amount: 2000 })
    const withdrawal = await withdraw(player, 1000)

    const { credited } = await paste(REVERSAL)

    const flag = expect.stringMatching(/annulation/i)
    expect(credited).toMatchObject([{ id, difference: flag }])
    expect(await desk.deposits.disputed.query()).toMatchObject([{ id, flags: [flag] }])
    expect((await desk.deposits.list.query({ view: 'settled' }))[0]?.flags).toEqual([flag])
    expect((await desk.withdrawals.list.query())[0]?.flags).toContainEqual(
      expect.stringContaining('peut-être été annulé'),
    )

    await player.api.withdrawal.cancel.mutate({ id: withdrawal })
    await desk.deposits.correct.mutate({ id, from: 2000, amount: 0, reason: 'Annulé' })
    expect(await desk.deposits.disputed.query()).toEqual([])
  })

  test('can be dismissed for good, which leaves a later one standing', async () => {
    const { desk, player, paste } = await openCase()
    const id = await declare(player, ID)
    const harmless = `Merci pour le paiement ${ID} !`
    const shown = (await paste(harmless)).matches[0]!.deposit.mentionIds
    await desk.deposits.approve.mutate({ id, amount: 2000, despite: shown })
    await paste(harmless)
    expect(await desk.deposits.disputed.query()).toEqual([])

    await paste(REVERSAL)
    await desk.deposits.dismissMentions.mutate({ id, mentionIds: shown })
    const [disputed] = await desk.deposits.disputed.query()
    await desk.deposits.dismissMentions.mutate({ id, mentionIds: disputed!.mentionIds })

    expect(await desk.deposits.disputed.query()).toEqual([])
  })
})
