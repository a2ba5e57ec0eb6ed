import { AppError } from '@champion/shared/errors'
import type { WrittenQuestion } from '@champion/shared/question'
import { MAX_SETS } from '@champion/shared/together'
import { writtenOf } from '../../bank/questions/content.ts'
import type { Drawable } from '../../bank/questions/draw.ts'
import { drawablesIn, toDrawables } from '../../bank/questions/own-questions.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { assertTitleAllowed } from '../../people/account/insults.ts'
import { NAME_FIELDS, publicName } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import type { QuestionSet } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { type Asker, findByCode, withNewCode } from '../together/codes.ts'

export interface SetForm {
  title: string
  questions: WrittenQuestion[]
}

export interface OpenedSet extends Pick<QuestionSet, 'id' | 'title' | 'code' | 'version'> {
  author: string
  isMine: boolean
  questions: WrittenQuestion[]
}

function toStored({
  title,
  questions,
}: SetForm): Pick<QuestionSet, 'title' | 'questionCount'> & { questions: Drawable[] } {
  const stored = toDrawables(questions)
  return { title, questions: stored, questionCount: stored.length }
}

export async function createSet(
  deps: Deps,
  { userId }: Actor,
  form: SetForm,
): Promise<{ id: string }> {
  const stored = toStored(form)
  await assertTitleAllowed(deps, form.title)
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    if ((await scope.db.questionSet.count({ where: { userId } })) >= MAX_SETS)
      throw new AppError('TOO_MANY_OWNED', { max: MAX_SETS, what: 'questionnaires' })
    return scope.db.questionSet.create({
      data: { ...stored, userId, updatedAt: scope.clock.now() },
      select: { id: true },
    })
  })
}

export async function findOwnSet(
  { db }: Scope,
  { userId }: Actor,
  id: string,
): Promise<QuestionSet> {
  const set = await db.questionSet.findFirst({ where: { id, userId } })
  if (!set) throw new AppError('NOT_FOUND')
  return set
}

export function findSharedSet(scope: Scope, asker: Asker, code: string): Promise<QuestionSet> {
  return findByCode(scope, asker, code, () => scope.db.questionSet.findUnique({ where: { code } }))
}

/** Rooms and homework keep their own copy, so an edit changes none. */
export async function updateSet(
  scope: Scope,
  actor: Actor,
  { id, version, ...form }: SetForm & Pick<QuestionSet, 'id' | 'version'>,
): Promise<void> {
  await findOwnSet(scope, actor, id)
  await assertTitleAllowed(scope, form.title)
  const { count } = await scope.db.questionSet.updateMany({
    where: { id, version },
    data: { ...toStored(form), version: version + 1, updatedAt: scope.clock.now() },
  })
  if (count === 0) throw new AppError('SET_CHANGED')
}

export async function removeSet({ db }: Scope, { userId }: Actor, id: string): Promise<void> {
  await db.questionSet.deleteMany({ where: { id, userId } })
}

/** Sharing again after a stop gives a new code, so the old link stays dead. */
export async function shareSet(
  scope: Scope,
  { actor, address }: Asker & { actor: Actor },
  { id, isShared }: { id: string; isShared: boolean },
): Promise<void> {
  const { questionSet } = scope.db
  await findOwnSet(scope, actor, id)
  await (isShared
    ? withNewCode(scope, 'set', address, (code) =>
        questionSet.updateMany({ where: { id, code: null }, data: { code } }),
      )
    : questionSet.updateMany({ where: { id }, data: { code: null } }))
}

export async function openSet(
  { db }: Scope,
  actor: Actor | null,
  set: QuestionSet,
): Promise<OpenedSet> {
  const { id, title, code, version, userId } = set
  return {
    id,
    title,
    code,
    version,
    author: publicName(
      await db.user.findUniqueOrThrow({ where: { id: userId }, select: NAME_FIELDS }),
    ),
    isMine: userId === actor?.userId,
    questions: drawablesIn(set).map(writtenOf),
  }
}

export function copySet(deps: Deps, actor: Actor, set: QuestionSet): Promise<{ id: string }> {
  const title = set.userId === actor.userId ? fitTitle(set.title, ' (copie)') : set.title
  return createSet(deps, actor, { title, questions: drawablesIn(set).map(writtenOf) })
}

export const MAX_TITLE = 80

export const fitTitle = (title: string, ending: string): string =>
  title.slice(0, MAX_TITLE - ending.length).replace(/\p{Surrogate}$/u, '') + ending

export function listSets(
  { db }: Scope,
  { userId }: Actor,
): Promise<Pick<QuestionSet, 'id' | 'title' | 'questionCount' | 'code'>[]> {
  return db.questionSet.findMany({
    where: { userId },
    select: { id: true, title: true, questionCount: true, code: true },
    orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
  })
}
