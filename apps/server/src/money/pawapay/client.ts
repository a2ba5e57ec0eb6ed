import type { Operator } from '@champion/shared/phone'
import { SECOND } from '@champion/shared/time'
import { z } from 'zod'
import type { Config } from '../../platform/config.ts'

export type Account = NonNullable<Config['pawapay']>
export type Direction = 'deposit' | 'payout'

export const PROVIDERS: Record<Operator, string> = {
  mpesa: 'VODACOM_MPESA_COD',
  airtel: 'AIRTEL_COD',
  orange: 'ORANGE_COD',
}

/** A player or an admin is waiting for each of these. */
const CALL_MS = 6 * SECOND
const LOOKUP_MS = 3 * SECOND

interface Reply {
  httpStatus: number
  body: unknown
}

async function call(
  { apiRoot, token }: Account,
  path: string,
  { body, deadlineMs = CALL_MS }: { body?: object; deadlineMs?: number } = {},
): Promise<Reply> {
  const response = await fetch(`${apiRoot}/v2/${path}`, {
    headers: {
      Authorization: `Bearer ${token}`,
      ...(body && { 'Content-Type': 'application/json' }),
    },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    redirect: 'error',
    signal: AbortSignal.timeout(deadlineMs),
  })
  return { httpStatus: response.status, body: await response.json().catch(() => null) }
}

export class ProviderError extends Error {
  readonly httpStatus: number
  constructor(httpStatus: number) {
    super(`pawaPay answered ${httpStatus}`)
    this.httpStatus = httpStatus
  }
}

/** Throws on anything but a 200 that has this shape. */
export async function lookUp<Shape>(
  account: Account,
  path: string,
  shape: z.ZodType<Shape>,
  deadlineMs = LOOKUP_MS,
): Promise<Shape> {
  const { httpStatus, body } = await call(account, path, { deadlineMs })
  if (httpStatus !== 200) throw new ProviderError(httpStatus)
  return shape.parse(body)
}

const failureReason = z
  .object({ failureCode: z.string().regex(/^\w{1,60}$/) })
  .nullish()
  .catch(null)
const initiation = z.object({ status: z.string().optional(), failureReason })

export interface Order {
  id: string
  direction: Direction
  amount: number
  phone: string
  operator: Operator
}

/** `unknown` says nothing of the outcome. */
export type Initiation = { outcome: 'accepted' | 'unknown' } | { outcome: 'rejected'; code: string }

export async function initiate(account: Account, order: Order): Promise<Initiation> {
  const { id, direction, amount, phone, operator } = order
  const reply = await call(account, `${direction}s`, {
    body: {
      [`${direction}Id`]: id,
      amount: String(amount),
      currency: 'CDF',
      [direction === 'deposit' ? 'payer' : 'recipient']: {
        type: 'MMO',
        accountDetails: { phoneNumber: phone.slice(1), provider: PROVIDERS[operator] },
      },
      customerMessage: 'Champion Quiz',
    },
  }).catch(() => null)
  if (!reply || reply.httpStatus >= 500) return { outcome: 'unknown' }
  const { status, failureReason: reason } = initiation.safeParse(reply.body).data ?? {}
  if (status === 'ACCEPTED' || status === 'DUPLICATE_IGNORED') return { outcome: 'accepted' }
  const isTokenRefused = [401, 403].includes(reply.httpStatus)
  if (status !== 'REJECTED' && !isTokenRefused) return { outcome: 'unknown' }
  const fallback = isTokenRefused ? 'AUTHENTICATION_ERROR' : 'UNSPECIFIED_FAILURE'
  return { outcome: 'rejected', code: reason?.failureCode ?? fallback }
}

const payment = z.object({
  depositId: z.string().optional(),
  payoutId: z.string().optional(),
  status: z.string(),
  amount: z.coerce.number().optional().catch(undefined),
  currency: z.string().optional().catch(undefined),
  providerTransactionId: z.string().nullish().catch(null),
  failureReason,
})
export type Payment = z.infer<typeof payment>

const search = z.union([
  z.object({ status: z.literal('FOUND'), data: payment }).transform(({ data }) => data),
  z.object({ status: z.literal('NOT_FOUND') }).transform(() => null),
])

/** Null when pawaPay says that it does not know the id. */
export function findPayment(
  account: Account,
  { id, direction }: Pick<Order, 'id' | 'direction'>,
): Promise<Payment | null> {
  return lookUp(account, `${direction}s/${id}`, search, CALL_MS)
}

const wallets = z.object({
  balances: z.array(
    z.object({ country: z.string(), currency: z.string(), balance: z.coerce.number() }),
  ),
})

/** In francs, over all our wallets of the country. */
export async function readProviderBalance(account: Account): Promise<number> {
  const { balances } = await lookUp(account, 'wallet-balances?country=COD', wallets, CALL_MS)
  return balances
    .filter(({ country, currency }) => country === 'COD' && currency === 'CDF')
    .reduce((total, { balance }) => total + balance, 0)
}
