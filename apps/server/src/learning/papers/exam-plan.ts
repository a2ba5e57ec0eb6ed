import { AppError } from '@champion/shared/errors'
import { PAPER_KINDS, type PaperKind } from '@champion/shared/papers'
import type { SchoolOption } from '@champion/shared/schooling'
import { addDays, DAY, dayOf } from '@champion/shared/time'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { type Paper, type PaperAttempt, Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { countDue } from '../practice/packs.ts'
import { type ListedPaper, listPapers } from './list-papers.ts'
import { type ChapterTally, type Tally, tallyBySubject, weakChapters } from './marks.ts'

interface SatPaper extends Pick<PaperAttempt, 'isGuided' | 'total'>, Pick<Paper, 'title'> {
  attemptId: string
  score: number
  day: string
}

export interface ExamPlan {
  option: string | null
  examDay: string | null
  /** Negative once the day has passed. */
  daysLeft: number | null
  /** The latest first. */
  history: SatPaper[]
  days: { kind: PaperKind; sat: number; papers: number; last: Tally }[]
  weakChapters: ChapterTally[]
  dueCount: number
  /** Null for a day off papers, or when there is none. */
  nextPaper: Pick<ListedPaper, 'id' | 'title' | 'minutes'> | null
  papersPerWeek: number
}

const HISTORY = 30
const FEWEST_PER_WEEK = 2

/** By each question's latest answer, so that practising a chapter takes it off the list. */
async function readWeakChapters(scope: Scope, userId: string): Promise<ChapterTally[]> {
  const answers = await queryRows(
    scope,
    z.object({ category: z.string(), chapter: z.string(), isRight: z.boolean() }),
    Prisma.sql`
    SELECT DISTINCT ON (q.id) category, chapter, "isCorrect" AS "isRight"
    FROM practice_answers a JOIN questions q ON q.id = "questionId"
    WHERE "userId" = ${userId}::uuid AND chapter IS NOT NULL AND "retiredAt" IS NULL
    ORDER BY q.id, "answeredAt" DESC, a.id DESC`,
  )
  return weakChapters(tallyBySubject(answers)).slice(0, 3)
}

/** One never sat, from the day of the exam that is least prepared; else the one that went worst. */
function chooseNext(papers: ListedPaper[]): ListedPaper | undefined {
  const satOf = (kind: PaperKind): number =>
    papers.filter((each) => each.kind === kind && each.last).length
  const rank = ({ last, kind }: ListedPaper): number =>
    last ? 1000 + last.score / last.total : satOf(kind)
  return papers.toSorted((a, b) => rank(a) - rank(b))[0]
}

export async function readExamPlan(scope: Scope, actor: Actor): Promise<ExamPlan> {
  const { db, clock } = scope
  const { userId } = actor
  const today = dayOf(clock.now())
  const { schoolOption: option, examDay } = await db.user.findUniqueOrThrow({
    where: { id: userId },
  })
  const papers = (await listPapers(scope, actor)).items.filter(
    (paper) => !paper.packId && (paper.option ?? option) === option,
  )
  const attempts = await db.paperAttempt.findMany({
    where: { userId, markedAt: { not: null } },
    include: { paper: { select: { title: true } } },
    orderBy: [{ markedAt: 'desc' }, { id: 'desc' }],
    take: HISTORY,
  })
  const history = attempts.map(({ id, paper, score, total, isGuided, markedAt }) => ({
    attemptId: id,
    title: paper.title,
    score: score ?? 0,
    total,
    isGuided,
    day: dayOf(markedAt ?? clock.now()),
  }))

  const daysLeft = examDay ? Math.round((Date.parse(examDay) - Date.parse(today)) / DAY) : null
  const unsat = papers.filter(({ last }) => !last).length
  const needed = daysLeft && daysLeft > 0 ? Math.ceil((unsat * 7) / daysLeft) : 0
  const papersPerWeek = Math.min(7, Math.max(FEWEST_PER_WEEK, needed))
  const isRested = (history[0]?.day ?? '') <= addDays(today, -Math.floor(7 / papersPerWeek))
  const next = isRested ? chooseNext(papers) : undefined
  return {
    option,
    examDay,
    daysLeft,
    history,
    days: PAPER_KINDS.map((kind) => {
      const ofKind = papers.filter((paper) => paper.kind === kind)
      const marks = ofKind.flatMap(({ last }) => last ?? [])
      const last = {
        right: marks.reduce((sum, { score }) => sum + score, 0),
        total: marks.reduce((sum, { total }) => sum + total, 0),
      }
      return { kind, papers: ofKind.length, sat: marks.length, last }
    }),
    weakChapters: await readWeakChapters(scope, userId),
    dueCount: await countDue(scope, actor),
    nextPaper: next ? { id: next.id, title: next.title, minutes: next.minutes } : null,
    papersPerWeek,
  }
}

export async function chooseExam(
  { db, clock }: Scope,
  { userId }: Actor,
  { option, examDay }: { option: SchoolOption | null; examDay: string | null },
): Promise<void> {
  const today = dayOf(clock.now())
  if (examDay && (examDay < today || examDay > addDays(today, 3 * 366)))
    throw new AppError('INVALID_INPUT', {
      cause: 'Choisissez une date à venir, dans moins de trois ans.',
    })
  await db.user.update({ where: { id: userId }, data: { schoolOption: option, examDay } })
}
