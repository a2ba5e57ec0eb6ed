import { type Pool, POOLS } from '@champion/shared/play'
import { POOL_NAMES } from '@champion/shared/pool-names'
import type { Settings } from '@champion/shared/settings'
import { foldText } from '@champion/shared/text'
import { dayOf } from '@champion/shared/time'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { readSettings } from '../../site/settings/settings.service.ts'

export const QUESTIONS_PER_CONTEST = 25

/** Under these, a pool needs more questions: twenty plays, two contests, a week of challenges. */
const LOW: Record<Pool, number> = { prize: 100, contest: 2 * QUESTIONS_PER_CONTEST, practice: 35 }

export const STARTER_IN_MONEY_POOL = {
  starterId: { not: null },
  pool: { not: 'practice' },
  retiredAt: null,
} satisfies Prisma.QuestionWhereInput

export interface PoolLevel {
  pool: Pool
  available: number
  isLow: boolean
}

export function excludedKeys(settings: Settings): string[] {
  return settings.excludedCategories.map(foldText)
}

/** The questions of a pool that can still be drawn. */
function availableIn(pool: Pool, settings: Settings): Prisma.QuestionWhereInput {
  if (pool === 'practice') return { pool, retiredAt: null, isPaperOnly: false }
  return { pool, retiredAt: null, contestId: null, categoryKey: { notIn: excludedKeys(settings) } }
}

export async function hasStarterInMoneyPool({ db }: Scope): Promise<boolean> {
  return (
    (await db.question.findFirst({ where: STARTER_IN_MONEY_POOL, select: { id: true } })) !== null
  )
}

export async function readPoolLevels(scope: Scope): Promise<PoolLevel[]> {
  const settings = await readSettings(scope)
  const levels = []
  for (const pool of POOLS) {
    const available = await scope.db.question.count({ where: availableIn(pool, settings) })
    levels.push({ pool, available, isLow: available < LOW[pool] })
  }
  return levels
}

export async function alertOnLowPools(deps: Deps): Promise<void> {
  const low = (await readPoolLevels(deps)).filter(({ isLow }) => isLow)
  if (low.length === 0) return
  await once(deps, `low-pools:${dayOf(deps.clock.now())}`, (scope) =>
    alertAdmins(scope, {
      title: 'Il reste peu de questions',
      text: low
        .map(({ pool, available }) => `Réserve « ${POOL_NAMES[pool]} » : ${available}`)
        .join('\n'),
      link: { label: 'Importer des questions', path: '/admin/questions' },
    }),
  )
}
