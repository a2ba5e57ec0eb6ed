import { Prisma, type Play } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { sheetOf } from '../engine/play.row.ts'
import { type Answer, scoreOf } from '../engine/play.rules.ts'
import { addPointsSql } from '../ranking/ranking.service.ts'

/**
 * Counts a wrong choice as right in the play itself, which the review and the statistics read, and
 * in the ranking. Returns the play's score.
 */
export async function acceptChoice(
  { db, clock }: Scope,
  play: Play,
  position: number,
): Promise<number> {
  const given = sheetOf(play).answers
  if (given[position - 1]?.verdict !== 'wrong') return play.score
  const answers = given.map((answer, index): Answer =>
    index === position - 1 ? { ...answer, verdict: 'correct', wasAccepted: true } : answer,
  )
  const score = scoreOf(answers)
  await db.play.update({
    where: { id: play.id },
    data: { score, answers: answers.map((answer) => ({ ...answer })) },
  })
  if (play.isRanked) {
    const point = Prisma.sql`SELECT ${play.userId}::uuid AS "userId", 1 AS score`
    await db.$executeRaw(addPointsSql(point, play.startedAt, clock.now()))
  }
  return score
}
