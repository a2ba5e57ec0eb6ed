import { type Operator, OPERATOR_NAMES, OPERATORS } from '@champion/shared/phone'
import { type Account, ProviderError, PROVIDERS } from '../money/pawapay/client.ts'
import { readOffers } from '../money/pawapay/offers.ts'
import type { Config } from '../platform/config.ts'
import type { Finding } from './doctor-finding.ts'

const TOKEN_FIX =
  'Make a token in pawaPay’s dashboard and copy it into PAWAPAY_TOKEN. The sandbox and the live API each have their own.'

function examineOperator(
  operator: Operator,
  offerOf: Awaited<ReturnType<typeof readOffers>>,
): Finding {
  const subject = `pawaPay, ${OPERATOR_NAMES[operator]}`
  const offers = (['deposit', 'payout'] as const).map((direction) => ({
    direction,
    offer: offerOf(operator, direction),
  }))
  const state = offers
    .map(({ direction, offer }) =>
      offer
        ? `${direction}s ${offer.status}, ${offer.min} to ${offer.max} CDF`
        : `no ${direction}s in CDF`,
    )
    .join('; ')
  if (offers.some(({ offer }) => !offer))
    return {
      subject,
      state,
      fix: `Ask pawaPay to enable ${PROVIDERS[operator]} in CDF, for deposits and payouts.`,
    }
  const isClosed = offers.some(({ offer }) => offer?.status === 'CLOSED')
  return {
    subject,
    state,
    advice: isClosed ? 'it is closed for now, so players are offered the manual way.' : undefined,
  }
}

async function examinePawapay(account: Account): Promise<Finding[]> {
  const subject = 'pawaPay token'
  try {
    const offerOf = await readOffers(account)
    return [
      { subject, state: `accepted by ${new URL(account.apiRoot).host}` },
      ...OPERATORS.map((operator) => examineOperator(operator, offerOf)),
    ]
  } catch (error) {
    const isRefused = error instanceof ProviderError && [401, 403].includes(error.httpStatus)
    const state = error instanceof ProviderError ? error.message : 'no usable answer from pawaPay'
    return [
      {
        subject,
        state,
        fix: isRefused ? TOKEN_FIX : 'Check PAWAPAY_API_ROOT, and that this machine can reach it.',
      },
    ]
  }
}

/** Only reads: it asks for no payment. A channel that is off is not listed. */
export async function examinePayments({
  smsSecret,
  pawapay,
  publicUrl,
}: Config): Promise<Finding[]> {
  const advice = publicUrl.startsWith('https://')
    ? undefined
    : 'without HTTPS, the secret and your balance travel in clear, and one of the two apps refuses the address.'
  return [
    ...(smsSecret
      ? [{ subject: 'Forwarded SMS', state: `taken at ${publicUrl}/sms/incoming`, advice }]
      : []),
    ...(pawapay ? await examinePawapay(pawapay) : []),
  ]
}
