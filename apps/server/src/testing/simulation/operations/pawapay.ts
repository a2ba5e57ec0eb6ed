import { randomUUID } from 'node:crypto'
import { MINUTE, SECOND } from '@champion/shared/time'
import type { StandInPayment } from '../../../desk/demo/pawapay-stand-in.ts'
import { checkBooks, checkFloat, readHoldings } from '../checks.ts'
import { throwIfError } from '../faults/client.ts'
import { catchUp } from '../faults/clock.ts'
import { feeOf, openPayments, withOrderFault, withStatusFault } from '../faults/provider.ts'
import { addPerson, heirOf, type Operation, type World } from '../world.ts'
import { adjust } from './accounts.ts'
import { approve } from './deposits.ts'
import { claim, markPaid, onOpenWithdrawal, release, withdraw } from './withdrawals.ts'

/** Longer than any pause between two checks, and than the wait for an id that pawaPay never got. */
const ALL_DUE_MS = 31 * MINUTE

async function endAtProvider(world: World, payment: StandInPayment) {
  const { dice, journal, pawapay } = world
  const { person } = world.accepted.get(payment)!
  const what = `${person.name}'s ${payment.direction} of ${payment.amount}`
  const isDeclined = journal.strikes(0.2)
  if (isDeclined) journal.fault('paymentDeclined', what)
  else journal.write(`  pawaPay completes ${what}`)
  pawapay.settle(payment, isDeclined ? 'UNSPECIFIED_FAILURE' : undefined)
  if (!isDeclined) pawapay.wallet.balance -= feeOf(payment)
  heirOf(person).wallet.providerEnds(payment.direction, payment.amount, !isDeclined)
  if (dice.chance(0.5)) await callBack(world, payment)
}

function callBack({ client, pawapay }: World, payment: StandInPayment) {
  const request = pawapay.callbackOf(payment)
  return client.ask('/pawapay/callback', '', async (_, http) =>
    throwIfError((await (await http.request('/pawapay/callback', request)).json()) as object),
  )
}

/** As the manual tells an admin to: look the payment up at pawaPay, then book what it says. */
async function settleDoubts(world: World) {
  const { app, admin, client, pawapay } = world
  const undecided = [
    { deposit: { status: 'pending' as const } },
    { withdrawal: { decidedAt: null } },
  ]
  const doubtful = await app.db.providerTransfer.findMany({
    where: { status: 'doubtful', OR: undecided },
  })
  for (const { id, depositId, withdrawalId } of doubtful) {
    const payment = pawapay.payments.get(id)
    if (payment?.status !== 'COMPLETED')
      throw new Error('Server: a payment is in doubt, though pawaPay never said it was completed')
    if (depositId) await approve(world, { id: depositId, amount: payment.amount })
    if (withdrawalId) {
      await release(world, withdrawalId)
      await claim(world, withdrawalId)
      await markPaid(world, withdrawalId, payment.reference)
    }
    const fee = { requestId: randomUUID(), kind: 'fee', amount: feeOf(payment) } as const
    await client.ask('pawapay.recordMove', admin.token, (api) =>
      api.admin.pawapay.recordMove.mutate(fee),
    )
  }
}

/** pawaPay ends some payments, time passes, and the server asks about them. */
export async function followPayments(world: World, ms = ALL_DUE_MS, share = 1) {
  const { app, client, dice, journal, pawapay, people } = world
  catchUp(world)
  const open = openPayments(pawapay)
  for (const payment of open) {
    if (dice.chance(share)) await endAtProvider(world, payment)
    else if (journal.strikes(0.4)) {
      journal.fault('falseCallback', `for a ${payment.direction} under way`)
      await callBack(world, { ...payment, status: 'COMPLETED' })
    }
  }
  app.clock.advance(ms)
  const due = await app.db.providerTransfer.count({ where: { checkAt: { lte: app.clock.now() } } })
  let isJobHit = false
  const isAnswerHit = await withStatusFault(world, dice.pick(open), async () => {
    // Payments are checked side by side: with several, a seed would not fix which one is hit.
    isJobHit = await client.runJob('transfers', due === 1 ? 0.6 : 0)
  })
  await settleDoubts(world)

  const isAllHeard = ms === ALL_DUE_MS && !isJobHit && !isAnswerHit
  const seen = isAllHeard ? undefined : await readHoldings(world)
  for (const { id, wallet } of people) wallet.hearFromProvider(seen?.get(id))
  if (!isAllHeard) return
  await checkBooks(world)
  await checkFloat(world)
}

/** Soon enough for an order that never left to be sent again. */
async function followSoon(world: World) {
  if (world.dice.chance(0.6)) await followPayments(world, 12 * SECOND, 0.7)
}

export const depositByPawapay: Operation = (world) => async () => {
  const { client, dice, journal } = world
  const { name, token, phone, wallet } = dice.pick(world.active())
  const input = { requestId: randomUUID(), phone, amount: dice.francs(1000, 9000) }
  journal.write(`  ${name} asks to pay ${input.amount}`)
  wallet.prompts.push(input.amount)
  await withOrderFault(world, () =>
    client.ask('wallet.requestDeposit', token, (api) => api.wallet.requestDeposit.mutate(input), {
      isAllowed: 'either',
    }),
  )
  await followSoon(world)
}

export const payByPawapay = onOpenWithdrawal(async (world, { id }) => {
  await withOrderFault(world, () =>
    world.client.ask(
      'withdrawals.send',
      world.admin.token,
      (api) => api.admin.withdrawals.send.mutate({ id }),
      { isAllowed: 'either', isForNow: true },
    ),
  )
  await followSoon(world)
})

export const payAutomatically: Operation = (world) => async () => {
  const { client, dice, journal, pawapay, people } = world
  // The regulars win so often that their withdrawals are flagged, and wait for an admin.
  if (dice.chance(0.5)) {
    await addPerson(world, 'web')
    await adjust(world, people.at(-1)!, 4000)
    await withdraw(world, people.at(-1)!, dice.francs(1000, 3000))
  }
  const before = pawapay.payments.size
  await withOrderFault(world, () => client.runJob('payouts'))
  const sent = pawapay.payments.size - before
  if (sent > 0) journal.write(`  ${sent} sent automatically`)
}

export const checkPayments: Operation = (world) => () => followPayments(world, ALL_DUE_MS, 0.8)
