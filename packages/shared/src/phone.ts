export const OPERATORS = ['mpesa', 'airtel', 'orange'] as const
export type Operator = (typeof OPERATORS)[number]

export const OPERATOR_NAMES: Record<Operator, string> = {
  mpesa: 'M-Pesa',
  airtel: 'Airtel Money',
  orange: 'Orange Money',
}

const PREFIXES: Record<Operator, readonly string[]> = {
  mpesa: ['81', '82', '83', '86'],
  airtel: ['96', '97', '98', '99'],
  orange: ['80', '84', '85', '89'],
}

export const PHONE_HINT = 'Entrez un numéro mobile de la RDC, par exemple 081 234 5678.'

/** A Congolese (DRC) mobile number in any spelling, as `+243…`; null for anything else. */
export function parsePhone(text: string): string | null {
  // Numbers copied from a contact card carry invisible direction marks.
  const compact = text.replace(/[\s.()/\-\u2010-\u2015\u200e\u200f\u202a-\u202e]/g, '')
  const national = /^(?:\+243|00243|243)?0?([89]\d{8})$/.exec(compact)?.[1]
  return national ? `+243${national}` : null
}

/** `081 234 5678`, from a number that `parsePhone` returned. */
export function formatPhone(phone: string): string {
  return phone.replace(/^\+243(\d{2})(\d{3})(\d{4})$/, '0$1 $2 $3')
}

export function guessOperator(phone: string): Operator | null {
  return OPERATORS.find((operator) => PREFIXES[operator].includes(phone.slice(4, 6))) ?? null
}

/** Why money cannot be sent to this number, or null. */
export function payoutProblem(phone: string): string | null {
  if (guessOperator(phone)) return null
  const prefix = phone.slice(4, 6)
  const cause = ['90', '91'].includes(prefix)
    ? 'Les retraits vers Africell ne sont pas proposés.'
    : `Nous ne pouvons pas payer un numéro qui commence par 0${prefix}.`
  return `${cause} Indiquez un numéro M-Pesa, Airtel Money ou Orange Money.`
}
