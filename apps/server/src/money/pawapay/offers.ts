import { AppError } from '@champion/shared/errors'
import { formatCdf, MAX_AMOUNT } from '@champion/shared/money'
import { type Operator, OPERATOR_NAMES } from '@champion/shared/phone'
import { z } from 'zod'
import { type Account, type Direction, lookUp, type Order, PROVIDERS } from './client.ts'
import { BY_HAND } from './failures.ts'

export interface Offer {
  /** OPERATIONAL, DELAYED or CLOSED. */
  status: string
  min: number
  max: number
}

const limit = z.coerce.number().optional().catch(undefined)
const terms = z.object({
  operationType: z.string().optional(),
  status: z.string().default('OPERATIONAL'),
  minAmount: limit,
  maxAmount: limit,
  minTransactionLimit: limit,
  maxTransactionLimit: limit,
})
type Terms = z.infer<typeof terms>

// Integrators report it as an object by type, as a list of such objects, and as a list of terms.
const byType = z.record(z.string(), terms)
const named = terms
  .required({ operationType: true })
  .transform((each) => ({ [each.operationType]: each }))
const operationTypes = z.union([
  z
    .array(z.union([named, byType]))
    .transform((list): Record<string, Terms> =>
      Object.fromEntries(list.flatMap((each) => Object.entries(each))),
    ),
  byType,
])

const configuration = z.object({
  countries: z.array(
    z.object({
      providers: z.array(
        z.object({
          provider: z.string(),
          currencies: z.array(z.object({ currency: z.string(), operationTypes })),
        }),
      ),
    }),
  ),
})

/** What the account may do in francs with each operator. Null where it is not set up. */
export async function readOffers(
  account: Account,
): Promise<(operator: Operator, direction: Direction) => Offer | null> {
  const { countries } = await lookUp(account, 'active-conf?country=COD', configuration)
  return (operator, direction) => {
    const found = countries
      .flatMap(({ providers }) => providers)
      .filter(({ provider }) => provider === PROVIDERS[operator])
      .flatMap(({ currencies }) => currencies)
      .find(({ currency }) => currency === 'CDF')?.operationTypes[direction.toUpperCase()]
    if (!found) return null
    return {
      status: found.status,
      min: Math.ceil(found.minAmount ?? found.minTransactionLimit ?? 1),
      max: Math.floor(found.maxAmount ?? found.maxTransactionLimit ?? MAX_AMOUNT),
    }
  }
}

/**
 * Says at once what pawaPay would refuse. Where it does not answer or names no terms, the payment
 * is tried all the same.
 */
export async function assertOffered(
  account: Account,
  order: Omit<Order, 'id' | 'phone'>,
): Promise<void> {
  const { direction, operator, amount } = order
  const offer = (await readOffers(account).catch(() => null))?.(operator, direction)
  if (!offer) return
  const name = OPERATOR_NAMES[operator]
  const problem =
    offer.status === 'CLOSED'
      ? `${name} est fermé pour le moment chez pawaPay.`
      : amount < offer.min || amount > offer.max
        ? `Avec ${name}, pawaPay accepte de ${formatCdf(offer.min)} à ${formatCdf(offer.max)}.`
        : null
  if (problem) throw new AppError('PROVIDER_REFUSED', { cause: `${problem} ${BY_HAND[direction]}` })
}
