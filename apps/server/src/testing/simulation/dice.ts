import { seededRandom } from '../fakes.ts'

export type Dice = ReturnType<typeof createDice>

/** The only source of the simulation's choices. */
export function createDice(seed: number) {
  const random = seededRandom(seed)
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1))
  return {
    between,
    chance: (odds: number) => random() < odds,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)]!,
    /** Whole hundreds, on which pawaPay's fees need no rounding. */
    francs: (least: number, most: number) => 100 * between(least / 100, most / 100),
  }
}
