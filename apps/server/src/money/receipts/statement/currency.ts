import type { StatementLine } from './statement-line.ts'

export type Currency = StatementLine['currency']

const SIGNS: readonly (readonly [Currency, RegExp])[] = [
  ['USD', /\$|(?<![a-z])(?:usd(?![a-z]|\d{2,}[a-z])|dollars?(?![a-z]))/i],
  ['CDF', /(?<![a-z])(?:cdf|fc|francs?(?! cfa))(?![a-z]|\d{2,}[a-z])/i],
  [
    'other',
    /[€£]|(?<![a-z])(?:eur|euros?|kes|ksh|xaf|xof|f?cfa|ugx|tzs|rwf|zmw|zar|gbp)(?![a-z])/i,
  ],
]

export function currenciesIn(text: string): Currency[] {
  return SIGNS.filter(([, sign]) => sign.test(text)).map(([currency]) => currency)
}

/** What a sum's own cell, currency column and header say: francs only if nothing says otherwise. */
export function statedCurrency(signs: readonly Currency[]): Currency | undefined {
  return (['USD', 'other', 'CDF'] as const).find((currency) => signs.includes(currency))
}

/** What titles and the other cells suggest. When they disagree, the currency is unknown. */
export function impliedCurrency(signs: readonly Currency[]): Currency | undefined {
  return new Set(signs).size > 1 ? 'other' : signs[0]
}
