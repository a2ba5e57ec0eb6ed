import { POOL_NAMES } from '@champion/shared/pool-names'
import { type Pool, POOLS } from '@champion/shared/play'

export const poolLabel = (pool: Pool): string =>
  POOL_NAMES[pool].replace(/^./, (initial) => initial.toUpperCase())

export const POOL_CHOICES = POOLS.map((pool): [string, string] => [pool, poolLabel(pool)])

export function toPool(value: string): Pool | undefined {
  return POOLS.find((pool) => pool === value)
}
