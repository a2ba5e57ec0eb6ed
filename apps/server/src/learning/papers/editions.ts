import { AppError } from '@champion/shared/errors'
import { NO_RIGHT_ANSWER } from '@champion/shared/papers'
import { foldText } from '@champion/shared/text'
import { z } from 'zod'
import { contentOf } from '../../bank/questions/content.ts'
import { dealtQuestion } from '../../bank/questions/draw.ts'
import type { Paper, Question } from '../../platform/database/generated/client.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'
import { IN_SERVICE } from './access.ts'

const paperQuestion = dealtQuestion.extend({ chapter: z.string().nullable() })
export type PaperQuestion = z.infer<typeof paperQuestion>

export const questionsOfEdition = ({ questions }: { questions: unknown }): PaperQuestion[] =>
  parseStored(z.array(paperQuestion), questions)

/** Options keep their author's order, as on a printed paper. */
function copyOf(question: Question, { offersNone }: Pick<Paper, 'offersNone'>): PaperQuestion {
  const content = contentOf(question)
  const addsNone =
    offersNone &&
    content.options.length < 6 &&
    !content.options.some((option) => foldText(option) === foldText(NO_RIGHT_ANSWER))
  const options = addsNone ? [...content.options, NO_RIGHT_ANSWER] : content.options
  return { id: question.id, ...content, options, chapter: question.chapter }
}

export async function readPaperQuestions({ db }: Scope, paper: Paper): Promise<PaperQuestion[]> {
  const rows = await db.paperQuestion.findMany({
    where: { paperId: paper.id, ...IN_SERVICE },
    include: { question: true },
    orderBy: { position: 'asc' },
  })
  if (rows.length === 0) throw new AppError('NOT_FOUND')
  return rows.map(({ question }) => copyOf(question, paper))
}

/** A correction reaches a paper being sat if its options are still those that the pupil chose among. */
export async function followCorrections(
  { db }: Scope,
  paper: Paper,
  copies: PaperQuestion[],
): Promise<PaperQuestion[]> {
  const rows = await db.question.findMany({ where: { id: { in: copies.map(({ id }) => id) } } })
  return copies.map((copy) => {
    const row = rows.find(({ id }) => id === copy.id)
    const now = row && copyOf(row, paper)
    if (
      now?.options.length !== copy.options.length ||
      !now.options.every((option) => copy.options.includes(option))
    )
      return copy
    const answerIndex = copy.options.indexOf(now.options[now.answerIndex] ?? '')
    return { ...now, options: copy.options, answerIndex }
  })
}

/** Returns its id. */
export async function storeEdition({ db }: Scope, questions: PaperQuestion[]): Promise<string> {
  const id = sha256(JSON.stringify(z.array(paperQuestion).parse(questions))).slice(0, 32)
  await db.paperEdition.createMany({ data: { id, questions }, skipDuplicates: true })
  return id
}
