import type { Pool } from './play.ts'

export const POOL_NAMES: Record<Pool, string> = {
  prize: 'parties à gains',
  contest: 'concours',
  practice: 'entraînement',
}
