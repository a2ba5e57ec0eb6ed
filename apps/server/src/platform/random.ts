import { randomInt } from 'node:crypto'

/** A number from 0 up to but not including 1. */
export type Random = () => number

const RANGE = 2 ** 47

export const secureRandom: Random = () => randomInt(RANGE) / RANGE

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item)
}
