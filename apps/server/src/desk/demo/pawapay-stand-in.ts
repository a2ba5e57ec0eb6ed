import { randomInt } from 'node:crypto'
import { Hono } from 'hono'
import { z } from 'zod'
import { type Direction, PROVIDERS } from '../../money/pawapay/client.ts'

export interface StandInPayment {
  id: string
  direction: Direction
  amount: number
  phoneNumber: string
  reference: string
  status: 'ACCEPTED' | 'PROCESSING' | 'COMPLETED' | 'FAILED'
  failureCode?: string
}

export interface StandIn {
  http: Hono
  payments: Map<string, StandInPayment>
  wallet: { balance: number }
  /** Ends a payment as pawaPay's sandbox does for the last digits of its number, or with this code. */
  settle(payment: StandInPayment, failureCode?: string): void
}

const LIMITS = { minAmount: '500', maxAmount: '2000000', status: 'OPERATIONAL' }
const party = z.strictObject({
  type: z.literal('MMO'),
  accountDetails: z.strictObject({
    phoneNumber: z.string().regex(/^243\d{9}$/),
    provider: z.enum(Object.values(PROVIDERS)),
  }),
})
const common = {
  amount: z.string().regex(/^[1-9]\d*$/),
  currency: z.literal('CDF'),
  customerMessage: z
    .string()
    .regex(/^[A-Za-z\d ]{4,22}$/)
    .optional(),
}
const ORDERS = {
  deposit: z
    .strictObject({ ...common, depositId: z.uuidv4(), payer: party })
    .transform(({ depositId, amount, payer }) => ({
      id: depositId,
      amount: Number(amount),
      ...payer.accountDetails,
    })),
  payout: z
    .strictObject({ ...common, payoutId: z.uuidv4(), recipient: party })
    .transform(({ payoutId, amount, recipient }) => ({
      id: payoutId,
      amount: Number(amount),
      ...recipient.accountDetails,
    })),
}
const SANDBOX_FAILURES = { deposit: '069', payout: '119' }

export const rejection = (failureCode: string): object => ({
  status: 'REJECTED',
  failureReason: { failureCode, failureMessage: failureCode },
})

/** As a status check and a callback give it. */
export function describePayment({
  id,
  direction,
  amount,
  status,
  reference,
  failureCode,
}: StandInPayment): object {
  return {
    [`${direction}Id`]: id,
    status,
    amount: amount.toFixed(2),
    currency: 'CDF',
    ...(status === 'COMPLETED' && { providerTransactionId: reference }),
    ...(failureCode && { failureReason: { failureCode, failureMessage: failureCode } }),
  }
}

/** pawaPay's API as it is documented, in memory. `onAccepted` decides when each payment ends. */
export function createStandIn(
  token: string,
  onAccepted: (payment: StandInPayment) => void,
): StandIn {
  const payments = new Map<string, StandInPayment>()
  const wallet = { balance: 0 }

  function accept(direction: Direction, body: unknown): object {
    const order = ORDERS[direction].safeParse(body).data
    if (!order) return rejection('INVALID_INPUT')
    const { id, amount, phoneNumber } = order
    if (payments.has(id)) return { [`${direction}Id`]: id, status: 'DUPLICATE_IGNORED' }
    if (amount < Number(LIMITS.minAmount) || amount > Number(LIMITS.maxAmount))
      return rejection('AMOUNT_OUT_OF_BOUNDS')
    if (direction === 'payout' && amount > wallet.balance)
      return rejection('PAWAPAY_WALLET_OUT_OF_FUNDS')
    if (direction === 'payout') wallet.balance -= amount
    const payment = {
      id,
      direction,
      amount,
      phoneNumber,
      reference: `MP${randomInt(1e11, 1e12)}`,
      status: 'ACCEPTED' as const,
    }
    payments.set(id, payment)
    onAccepted(payment)
    return { [`${direction}Id`]: id, status: 'ACCEPTED' }
  }

  function settle(payment: StandInPayment, code?: string): void {
    const { direction, amount, phoneNumber, status } = payment
    if (status === 'COMPLETED' || status === 'FAILED') return
    const failureCode =
      code ??
      (phoneNumber.endsWith(SANDBOX_FAILURES[direction]) ? 'UNSPECIFIED_FAILURE' : undefined)
    const ending = failureCode ? 'FAILED' : phoneNumber.endsWith('129') ? 'PROCESSING' : 'COMPLETED'
    Object.assign(payment, { status: ending, failureCode })
    if (ending === (direction === 'deposit' ? 'COMPLETED' : 'FAILED')) wallet.balance += amount
  }

  const currencies = [{ currency: 'CDF', operationTypes: { DEPOSIT: LIMITS, PAYOUT: LIMITS } }]
  const providers = Object.values(PROVIDERS).map((provider) => ({ provider, currencies }))
  const http = new Hono()
    .use(async (c, next) =>
      c.req.header('Authorization') === `Bearer ${token}`
        ? next()
        : c.json(rejection('AUTHENTICATION_ERROR'), 401),
    )
    .get('/v2/active-conf', (c) => c.json({ countries: [{ country: 'COD', providers }] }))
    .get('/v2/wallet-balances', (c) =>
      c.json({
        balances: [
          { country: 'COD', currency: 'CDF', balance: wallet.balance.toFixed(2), provider: '' },
        ],
      }),
    )
  for (const direction of ['deposit', 'payout'] as const) {
    http.post(`/v2/${direction}s`, async (c) => c.json(accept(direction, await c.req.json())))
    http.get(`/v2/${direction}s/:id`, (c) => {
      const payment = payments.get(c.req.param('id'))
      return c.json(
        payment?.direction === direction
          ? { status: 'FOUND', data: describePayment(payment) }
          : { status: 'NOT_FOUND' },
      )
    })
  }
  return { http, payments, wallet, settle }
}
