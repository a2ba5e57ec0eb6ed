import { AppError } from '@champion/shared/errors'
import type { Settings } from '@champion/shared/settings'
import { addDays, weekOf } from '@champion/shared/time'
import { excludedKeys, QUESTIONS_PER_CONTEST } from '../../bank/questions/pools.ts'
import { type Contest, Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { lacksQuestions, weeklyTerms, winnings } from './contest.rules.ts'

export async function findContest({ db }: Scope, id: string): Promise<Contest> {
  const contest = await db.contest.findUnique({ where: { id } })
  if (!contest) throw new AppError('CONTEST_NOT_FOUND')
  return contest
}

/** Creates the week's contest, or keeps it in step with the settings until it starts. */
async function planWeek(
  scope: Scope,
  week: string,
  settings: Settings,
): Promise<{ isAhead: boolean }> {
  const now = scope.clock.now()
  const terms = weeklyTerms(week, settings)
  const contest = await scope.db.contest.findUnique({ where: { week } })
  if (!contest) {
    if (now < terms.endsAt)
      await scope.db.contest.createMany({ data: { week, ...terms }, skipDuplicates: true })
    return { isAhead: now < terms.endsAt }
  }
  // Entrants share one rule, so it is fixed by the first of them.
  const { seatsTaken, potPercent, potMinimum } = contest
  const data =
    seatsTaken > 0
      ? { ...terms, ...winnings(settings.contestPrize, potPercent, potMinimum) }
      : terms
  const isStale = (['fee', 'prize', 'potPercent', 'potMinimum', 'seats', 'endsAt'] as const).some(
    (term) => Number(contest[term]) !== Number(data[term]),
  )
  if (isStale && contest.status === 'scheduled' && now < contest.startsAt) {
    const where = { week, ...(seatsTaken === 0 && { seatsTaken }) }
    await scope.db.contest.updateMany({ where, data })
  }
  return { isAhead: contest.status === 'scheduled' && now < contest.endsAt }
}

/** Tops the contest's questions up to 25, or takes none if the pool cannot give enough. */
function setQuestionsAside(deps: Deps, id: string, settings: Settings): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const locked = await scope.db.$executeRaw`
      SELECT FROM contests WHERE id = ${id}::uuid AND status = 'scheduled' AND NOT "hasQuestions" FOR NO KEY UPDATE`
    if (locked === 0) return
    const needed =
      QUESTIONS_PER_CONTEST - (await scope.db.question.count({ where: { contestId: id } }))
    const free = await queryIds(
      scope,
      Prisma.sql`
      SELECT id FROM questions
      WHERE pool = 'contest' AND "retiredAt" IS NULL AND "contestId" IS NULL
        AND "categoryKey" <> ALL (${excludedKeys(settings)}::text[])
      ORDER BY "drawOrder" LIMIT ${needed} FOR NO KEY UPDATE SKIP LOCKED`,
    )
    if (free.length < needed) return
    await scope.db.question.updateMany({
      where: { id: { in: free } },
      data: { contestId: id },
    })
    await scope.db.contest.update({ where: { id }, data: { hasQuestions: true } })
  })
}

/** Takes newly excluded subjects back from the contests to come, which then draw others. */
export async function releaseExcluded({ db, clock }: Scope, settings: Settings): Promise<void> {
  await db.$executeRaw`
    WITH affected AS (
      UPDATE contests c SET "hasQuestions" = false
      WHERE status = 'scheduled' AND "startsAt" > ${clock.now()} AND EXISTS (
        SELECT FROM questions WHERE "contestId" = c.id AND "categoryKey" = ANY (${excludedKeys(settings)}::text[]))
      RETURNING id
    )
    UPDATE questions SET "contestId" = NULL FROM affected
    WHERE "contestId" = affected.id AND "categoryKey" = ANY (${excludedKeys(settings)}::text[])`
}

/** Brings the calendar up to date, and returns the contests not settled yet, soonest first. */
export async function refreshSchedule(deps: Deps): Promise<Contest[]> {
  const now = deps.clock.now()
  const settings = await readSettings(deps)
  let week = weekOf(now)
  while (!(await planWeek(deps, week, settings)).isAhead) week = addDays(week, 7)

  const read = (): Promise<Contest[]> =>
    deps.db.contest.findMany({ where: { settledAt: null }, orderBy: { startsAt: 'asc' } })
  const contests = await read()
  const lacking = contests.filter((contest) => lacksQuestions(contest, now))
  for (const { id } of lacking) await setQuestionsAside(deps, id, settings)
  return lacking.length > 0 ? read() : contests
}
