import { z } from 'zod'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds, queryRow } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

const BATCH = 500

/**
 * Adds ended plays to the per-question counts, away from the answer's own statement, where every
 * player of a contest would queue on the same rows. Returns whether more are waiting.
 * An array is built once: with `IN`, PostgreSQL may search again for each of a contest's plays.
 */
export async function tallyAnswers(scope: Scope): Promise<boolean> {
  const { count } = await queryRow(
    scope,
    z.object({ count: z.number() }),
    Prisma.sql`
    WITH taken AS (
      UPDATE plays SET "isTallied" = true WHERE id = ANY (ARRAY(
        SELECT id FROM plays
        WHERE NOT "isTallied" AND status <> 'running' AND "keysShown" <> 'withheld'
        LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING questions, answers
    ), counted AS (
      INSERT INTO question_tallies AS tally ("questionId", option, count)
      SELECT (question->>'id')::uuid, coalesce(question->'options'->>((answer->>'choice')::int), ''), count(*)
      FROM taken, ROWS FROM (jsonb_array_elements(questions), jsonb_array_elements(answers)) AS pair(question, answer)
      WHERE answer IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2
      ON CONFLICT ("questionId", option) DO UPDATE SET count = tally.count + excluded.count
    )
    SELECT count(*)::int FROM taken`,
  )
  return count === BATCH
}

/** Counts answers given outside a play. Rows are locked in the same order as above. */
export async function tallyChoices(
  { db }: Scope,
  choices: { questionId: string; answer: string }[],
): Promise<void> {
  if (choices.length === 0) return
  await db.$executeRaw`
    INSERT INTO question_tallies AS tally ("questionId", option, count)
    SELECT "questionId", answer, count(*)
    FROM jsonb_to_recordset(${JSON.stringify(choices)}::jsonb) AS choice("questionId" uuid, answer text)
    GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT ("questionId", option) DO UPDATE SET count = tally.count + excluded.count`
}

/** A key is suspect when, over ten answers or more, a wrong option is chosen twice as often. */
export function findSuspectIds(scope: Scope, among?: string[]): Promise<string[]> {
  return queryIds(
    scope,
    Prisma.sql`
    SELECT q.id FROM questions q JOIN question_tallies t ON t."questionId" = q.id AND t.option = ANY (q.options)
    WHERE ${among ?? null}::uuid[] IS NULL OR q.id = ANY (${among ?? []}::uuid[])
    GROUP BY q.id
    HAVING sum(t.count) >= 10 AND max(t.count) FILTER (WHERE t.option <> q.options[q."answerIndex" + 1])
      >= 2 * coalesce(sum(t.count) FILTER (WHERE t.option = q.options[q."answerIndex" + 1]), 0)
    LIMIT 5000`,
  )
}
