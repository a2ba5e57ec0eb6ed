import { PACK_SIZE } from '@champion/shared/practice'
import { foldText } from '@champion/shared/text'
import { z } from 'zod'
import { showInPractice, VERSION } from '../../bank/questions/show-in-practice.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { type PackQuestion, readPack, toPackQuestion } from './packs.ts'

export interface Changes {
  changed: PackQuestion[]
  removed: string[]
  added: PackQuestion[]
}

/**
 * What differs from the copies that a phone holds. With `category` they are that subject's pack,
 * which loses the questions that left the subject and is filled up again.
 */
export async function readChanges(
  scope: Scope,
  actor: Actor,
  { held, category }: { held: { id: string; version: string }[]; category?: string },
): Promise<Changes> {
  const inSubject = category ? Prisma.sql`"categoryKey" = ${foldText(category)}` : Prisma.sql`true`
  const ids = held.map(({ id }) => id)
  const live = await queryRows(
    scope,
    z.object({ id: z.string(), version: z.string() }),
    Prisma.sql`
    SELECT id, ${VERSION} AS version FROM questions
    WHERE id = ANY (${ids}::uuid[]) AND "shownInPractice" AND "retiredAt" IS NULL AND ${inSubject}`,
  )
  const stale = live
    .filter(({ id, version }) => !held.some((copy) => copy.id === id && copy.version === version))
    .map(({ id }) => id)
  const changed =
    stale.length > 0
      ? await showInPractice(
          scope,
          Prisma.sql`id = ANY (${stale}::uuid[])`,
          Prisma.sql`id`,
          PACK_SIZE,
          { withPapers: true },
        )
      : []
  const room = PACK_SIZE - live.length
  return {
    changed: changed.map(toPackQuestion),
    removed: ids.filter((id) => !live.some((question) => question.id === id)),
    added:
      category && room > 0 ? (await readPack(scope, actor, category, room, ids)).questions : [],
  }
}
