import { MINUTE } from '@champion/shared/time'
import {
  describePayment,
  rejection,
  type StandInPayment,
} from '../../../desk/demo/pawapay-stand-in.ts'
import type { Call, FakePawapay, Fault } from '../../fake-pawapay.ts'
import type { World } from '../world.ts'
import { ORDER_FAULTS, STATUS_FAULTS } from './kinds.ts'

type Kind = (typeof ORDER_FAULTS | typeof STATUS_FAULTS)[number]

export const FEE_PERCENT = { deposit: 2, payout: 1 }
/** pawaPay may be slow to know of a payment, but does not deny one for good. */
const UNKNOWN_FOR_MS = 10 * MINUTE

export const feeOf = ({ direction, amount }: StandInPayment) =>
  (amount * FEE_PERCENT[direction]) / 100

/** In an order that does not depend on which of two requests came first. */
export function openPayments(pawapay: FakePawapay) {
  const keyOf = (each: StandInPayment) => `${each.phoneNumber} ${each.direction} ${each.amount}`
  return [...pawapay.payments.values()]
    .filter(({ status }) => status === 'ACCEPTED')
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b)))
}

/** Spoils the first call that `matches`, and returns whether there was one. */
async function spoilOne(
  { pawapay, journal }: World,
  [kind, fault]: [Kind, Fault],
  matches: (call: Call) => boolean,
  work: () => Promise<unknown>,
) {
  let isHit = false
  pawapay.faultOf = (call) => {
    if (isHit || !matches(call)) return undefined
    isHit = true
    return fault
  }
  await work()
  pawapay.faultOf = () => undefined
  if (isHit) journal.fault(kind, 'at pawaPay')
  return isHit
}

export async function withOrderFault(world: World, work: () => Promise<unknown>) {
  if (!world.journal.strikes(0.5)) return work()
  const kind = world.dice.pick(ORDER_FAULTS)
  const faults = {
    orderDropped: 'drop',
    orderUnanswered: 'lose',
    order500: '500',
    orderRejected: { instead: rejection('PROVIDER_TEMPORARILY_UNAVAILABLE') },
  } as const
  return spoilOne(world, [kind, faults[kind]], ({ method }) => method === 'POST', work)
}

/** Returns whether an answer about `payment` was spoilt. */
export async function withStatusFault(
  world: World,
  payment: StandInPayment | undefined,
  work: () => Promise<unknown>,
) {
  if (!payment || !world.journal.strikes(0.5)) return work().then(() => false)
  const ageMs = world.app.clock.now().getTime() - world.accepted.get(payment)!.at
  const kind = world.dice.pick(
    STATUS_FAULTS.filter(
      (each) =>
        (each !== 'statusNotFound' || ageMs < UNKNOWN_FOR_MS) &&
        (each !== 'statusWrongAmount' || payment.status === 'COMPLETED'),
    ),
  )
  const data = describePayment({ ...payment, amount: payment.amount * 10 })
  const faults = {
    statusUnanswered: 'lose',
    statusNotFound: 'notFound',
    statusWrongAmount: { instead: { status: 'FOUND', data } },
  } as const
  return spoilOne(world, [kind, faults[kind]], ({ path }) => path.endsWith(payment.id), work)
}
