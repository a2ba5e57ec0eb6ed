import type { Actor } from '../../platform/actor.ts'
import type { Paper } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { IN_SERVICE, ON_SALE, openTo } from './access.ts'

export interface ListedPaper extends Pick<
  Paper,
  'id' | 'title' | 'kind' | 'option' | 'minutes' | 'isFree'
> {
  questionCount: number
  isModelWritten: boolean
  /** The pack to buy, for someone who cannot sit it yet. */
  packId: string | null
  /** In exam conditions. */
  last: { attemptId: string; score: number; total: number } | null
}

export async function listPapers(
  { db }: Scope,
  actor: Actor | null,
): Promise<{ items: ListedPaper[] }> {
  const userId = actor?.userId
  const open = await db.paper.findMany({ where: openTo(userId), select: { id: true } })
  const openIds = open.map(({ id }) => id)
  const papers = await db.paper.findMany({
    where: { OR: [{ id: { in: openIds } }, ON_SALE], questions: { some: IN_SERVICE } },
    include: {
      packs: {
        where: { item: { isPublished: true } },
        orderBy: { item: { price: 'asc' } },
        take: 1,
      },
      _count: { select: { questions: { where: IN_SERVICE } } },
    },
    orderBy: [{ kind: 'asc' }, { createdAt: 'asc' }, { starterId: 'asc' }, { id: 'asc' }],
  })
  const sat = await db.paperAttempt.findMany({
    where: { userId: { in: userId ? [userId] : [] }, isGuided: false, markedAt: { not: null } },
    distinct: 'paperId',
    orderBy: [{ markedAt: 'desc' }, { id: 'desc' }],
  })
  const items = papers.map(
    ({ id, title, kind, option, minutes, isFree, starterId, packs, _count }) => {
      const last = sat.find(({ paperId }) => paperId === id)
      return {
        id,
        title,
        kind,
        option,
        minutes,
        isFree,
        questionCount: _count.questions,
        isModelWritten: starterId !== null,
        packId: openIds.includes(id) ? null : (packs[0]?.itemId ?? null),
        last: last ? { attemptId: last.id, score: last.score ?? 0, total: last.total } : null,
      }
    },
  )
  return { items }
}
