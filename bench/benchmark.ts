export interface Options {
  /** A size that only shows that the benchmark works. */
  isSmall: boolean
  players: number | undefined
  rounds: number
}

/** One row of the table. A figure given for context has no target. */
export interface Figure {
  name: string
  value: string
  target?: { text: string; isMet: boolean }
}

export type Benchmark = (options: Options) => Promise<Figure[]>

export function format(value: number, unit = ''): string {
  const digits = value < 10 ? 2 : value < 100 ? 1 : 0
  return `${value.toLocaleString('en-US', { maximumFractionDigits: digits })} ${unit}`.trim()
}

export function under(name: string, value: number, limit: number, unit: string): Figure {
  const target = { text: `under ${format(limit, unit)}`, isMet: value < limit }
  return { name, value: format(value, unit), target }
}

export function atMost(name: string, value: number, limit: number): Figure {
  const target = { text: limit === 0 ? 'none' : `at most ${limit}`, isMet: value <= limit }
  return { name, value: format(value), target }
}

/** By nearest rank. NaN, which meets no target, when nothing was measured. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN
}

/** Adds the milliseconds that `work` takes to `times`, even if it fails. */
export async function timed<Result>(times: number[], work: () => Promise<Result>): Promise<Result> {
  const startedAt = performance.now()
  try {
    return await work()
  } finally {
    times.push(performance.now() - startedAt)
  }
}
