import type { SkippedItem } from '../../bank/formats/question-draft.ts'
import { importQuestions } from '../../bank/questions/import-questions.ts'
import { toContent } from '../../bank/questions/question-row.ts'
import { inBatches } from '../../platform/batches.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import type { OldSite } from './old-site.ts'

export interface MovedContent {
  questions: number
  /** Already here in a money pool, though the old site showed their answers. */
  takenOutOfPrizes: number
  drafts: number
}

async function moveQuestions(
  deps: Deps,
  { questions }: OldSite,
  dryRun: boolean,
): Promise<Omit<MovedContent, 'drafts'> & { skipped: SkippedItem[] }> {
  const file = { format: 'Supabase', questions, skipped: [] }
  const { imported, skipped } = await importQuestions(deps, file, { pool: 'practice', dryRun })
  let takenOutOfPrizes = 0
  for (const batch of inBatches(questions)) {
    const fingerprint = { in: batch.map((draft) => toContent(draft, '').fingerprint) }
    // One that a contest has set aside goes to practice after it.
    const where = { fingerprint, contestId: null }
    takenOutOfPrizes += await deps.db.question.count({
      where: { ...where, pool: { not: 'practice' } },
    })
    if (!dryRun)
      await deps.db.question.updateMany({
        where,
        data: { pool: 'practice', shownInPractice: true },
      })
  }
  return { questions: imported, takenOutOfPrizes, skipped }
}

export async function moveContent(
  deps: Deps,
  site: OldSite,
  dryRun: boolean,
): Promise<MovedContent & { skipped: SkippedItem[] }> {
  let drafts = 0
  for (const [key, item] of new Map(
    site.items.map(({ key, ...rest }) => [`old-item:${key}`, rest]),
  )) {
    if (await deps.db.onceKey.findUnique({ where: { key } })) continue
    drafts++
    if (dryRun) continue
    await once(deps, key, async ({ db, clock }) => {
      await db.item.create({ data: { ...item, createdAt: clock.now() } })
    })
  }
  return { ...(await moveQuestions(deps, site, dryRun)), drafts }
}
