import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import type { Displayed, QuestionPrompt } from '@champion/shared/question'
import { addMs, DAY, formatDateTime } from '@champion/shared/time'
import { MAX_HOMEWORK } from '@champion/shared/together'
import { displayed, promptOf } from '../../bank/questions/content.ts'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { dealSource, type Source } from '../../games/sets/source.ts'
import { assertChoicesFit, choicesIn } from '../../games/together/choices.ts'
import type { Work } from '../../games/together/results.ts'
import { questionsIn } from '../../games/together/stored-questions.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { notify } from '../../people/inbox/notify.ts'
import { dayPlayed, markActive } from '../../people/progress/earn-xp.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Classroom, Homework, Pupil } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { findOpenPaper } from '../papers/access.ts'
import { readPaperQuestions } from '../papers/editions.ts'
import { storeAnswers } from '../practice/record-answers.ts'
import { PRESENT } from './classrooms.ts'

/** A paid one would reach pupils who have not paid. */
async function dealFreePaper(
  scope: Scope,
  { userId }: Actor,
  paperId: string,
): Promise<{ title: string; questions: DealtQuestion[] }> {
  const paper = await findOpenPaper(scope, userId, paperId)
  if (!paper.isFree) throw new AppError('PAPER_NOT_FREE')
  return { title: paper.title, questions: await readPaperQuestions(scope, paper) }
}

export async function giveHomework(
  deps: Deps,
  actor: Actor,
  {
    classId,
    dueAt,
    paperId,
    ...source
  }: Source & { classId: string; dueAt: Date; paperId?: string },
): Promise<{ id: string }> {
  const createdAt = deps.clock.now()
  if (dueAt <= createdAt || dueAt > addMs(createdAt, 365 * DAY))
    throw new AppError('INVALID_INPUT', {
      cause: 'La date limite doit être à venir, dans moins d’un an.',
    })
  const content = await (paperId
    ? dealFreePaper(deps, actor, paperId)
    : dealSource(deps, actor, source))
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, actor.userId)
    const classroom = await scope.db.classroom.findFirst({
      where: { id: classId, userId: actor.userId },
      include: { pupils: { where: PRESENT }, _count: { select: { homework: true } } },
    })
    if (!classroom) throw new AppError('NOT_FOUND')
    if (classroom._count.homework >= MAX_HOMEWORK)
      throw new AppError('TOO_MANY_OWNED', { max: MAX_HOMEWORK, what: 'devoirs dans cette classe' })
    const { id } = await scope.db.homework.create({
      data: { ...content, classroomId: classId, dueAt, createdAt },
    })
    const notice = {
      title: `Nouveau devoir : ${content.title}`,
      text: `${classroom.name}. À rendre avant le ${formatDateTime(dueAt)}, heure de Kinshasa.`,
      link: { label: 'Faire le devoir', path: `/devoir/${id}` },
    }
    await notify(
      scope,
      classroom.pupils.flatMap(({ userId }) => userId ?? []),
      notice,
      'news',
    )
    return { id }
  })
}

export async function removeHomework({ db }: Scope, { userId }: Actor, id: string): Promise<void> {
  await db.homework.deleteMany({ where: { id, classroom: { userId } } })
}

export interface HomeworkSheet extends Pick<Homework, 'id' | 'title' | 'dueAt'> {
  classroom: Pick<Classroom, 'code' | 'name'>
  /** No key comes with them, so a phone can keep them offline. */
  questions: Displayed<QuestionPrompt>[]
  /** Once it is handed in. */
  correction: { choice: number | null; correctChoice: number; explanation: string | null }[] | null
}

async function findOwn(
  { db }: Scope,
  userId: string,
  id: string,
): Promise<{ homework: Homework; classroom: Classroom; pupil: Pupil }> {
  const homework = await db.homework.findUnique({
    where: { id },
    include: { classroom: { include: { pupils: { where: { ...PRESENT, userId } } } } },
  })
  const pupil = homework?.classroom.pupils[0]
  if (!pupil) throw new AppError('NOT_FOUND')
  return { homework, classroom: homework.classroom, pupil }
}

export async function readHomework(
  scope: Scope,
  { userId }: Actor,
  id: string,
): Promise<HomeworkSheet> {
  const { homework, classroom, pupil } = await findOwn(scope, userId, id)
  const copy = await scope.db.homeworkCopy.findFirst({
    where: { homeworkId: id, pupilId: pupil.id },
  })
  const questions = questionsIn(homework)
  const choices = copy && choicesIn(copy)
  return {
    id,
    title: homework.title,
    dueAt: homework.dueAt,
    classroom: { code: classroom.code, name: classroom.name },
    questions: questions.map((question) => ({
      ...promptOf(question),
      ...(choices && { display: displayed(question).display }),
    })),
    correction:
      choices &&
      questions.map(({ answerIndex, explanation }, index) => ({
        choice: choices[index] ?? null,
        correctChoice: answerIndex,
        explanation,
      })),
  }
}

export interface HandedIn {
  id: string
  choices: (number | null)[]
  /** How long ago it was finished. */
  ageMs: number
}

/** The first copy stands. A late one is taken, and marked so. */
export function handInHomework(
  deps: Deps,
  { userId }: Actor,
  { id, choices, ageMs }: HandedIn,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const { homework, pupil } = await findOwn(scope, userId, id)
    const questions = questionsIn(homework)
    assertChoicesFit(questions, choices, 'ce devoir')
    const receivedAt = scope.clock.now()
    const age = Math.min(Math.max(0, ageMs), receivedAt.getTime() - homework.createdAt.getTime())
    const finishedAt = addMs(receivedAt, -age)
    const { count } = await scope.db.homeworkCopy.createMany({
      data: { homeworkId: id, pupilId: pupil.id, choices, finishedAt, receivedAt },
      skipDuplicates: true,
    })
    if (count === 0) return
    // The bank's questions count as practice. A set's are not in it, and earn nothing.
    const answers = questions.flatMap(({ id: questionId, options }, index) => {
      const answer = options[choices[index] ?? -1]
      return answer === undefined ? [] : { id: randomUUID(), questionId, answer, ageMs: age }
    })
    await storeAnswers(scope, player, answers)
    await markActive(scope, player, dayPlayed(scope, player, finishedAt))
  })
}

export async function readHomeworkWork({ db }: Scope, userId: string, id: string): Promise<Work> {
  const homework = await db.homework.findFirst({
    where: { id, classroom: { userId } },
    include: {
      classroom: {
        select: {
          pupils: {
            where: { isRemoved: false },
            include: { copies: { where: { homeworkId: id } } },
          },
        },
      },
    },
  })
  if (!homework) throw new AppError('NOT_FOUND')
  const {
    title,
    dueAt,
    classroom: { pupils },
  } = homework
  return {
    title,
    questions: questionsIn(homework),
    sheets: pupils.flatMap(({ name, copies }) =>
      copies.map((copy) => {
        const late = `en retard, reçu le ${formatDateTime(copy.receivedAt)}`
        const remark =
          copy.finishedAt <= dueAt ? `${late} (fini à temps, selon le téléphone)` : late
        return { name, choices: choicesIn(copy), ...(copy.receivedAt > dueAt && { remark }) }
      }),
    ),
    missing: pupils
      .filter((pupil) => pupil.userId && !pupil.hasLeft && pupil.copies.length === 0)
      .map(({ name }) => name),
  }
}
