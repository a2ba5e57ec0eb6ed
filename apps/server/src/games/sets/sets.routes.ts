import type { WrittenQuestion } from '@champion/shared/question'
import { HOUR } from '@champion/shared/time'
import { MAX_SET_FILE_BYTES, MAX_SET_QUESTIONS } from '@champion/shared/together'
import { Hono } from 'hono'
import { z } from 'zod'
import type { QuestionFile } from '../../bank/formats/check-items.ts'
import { KEY_STYLES } from '../../bank/formats/key-question.ts'
import { storePictures } from '../../bank/media/pictures.ts'
import { writtenOf } from '../../bank/questions/content.ts'
import { toContent } from '../../bank/questions/question-row.ts'
import { readQuestionsApart } from '../../bank/questions/read-questions-apart.ts'
import { inTransaction } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { requireActor } from '../../transport/caller.ts'
import { respondCompressed } from '../../transport/compress.ts'
import type { RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'

export interface SetPreview extends Omit<QuestionFile, 'questions'> {
  questions: WrittenQuestion[]
  /** Past the most that a set holds. */
  leftOut: number
}

const READS_PER_PLAYER: Limit = { name: 'set-file', max: 40, windowMs: HOUR }
const READS_PER_ADDRESS: Limit = { name: 'set-file-address', max: 400, windowMs: HOUR }
const previewQuery = z.object({ keys: z.enum(KEY_STYLES).optional() })

/** Reads a file as the desk's import does, and stores only its pictures. */
export const setsRoutes = new Hono<RouteEnv>().post('/api/sets/preview', async (c) => {
  const { deps, caller } = c.var
  const { userId } = await requireActor(caller)
  await enforceLimit(deps, READS_PER_PLAYER, userId)
  await enforceLimit(deps, READS_PER_ADDRESS, caller.address)
  const { keys } = previewQuery.parse(c.req.query())
  const { pictures, ...file } = await readQuestionsApart(
    await readUpload(c.req.raw, MAX_SET_FILE_BYTES),
    keys,
    userId,
  )
  if (pictures.length > 0)
    await inTransaction(deps, (scope) => storePictures(scope, pictures, userId))
  const preview: SetPreview = {
    ...file,
    skipped: file.skipped.slice(0, MAX_SET_QUESTIONS),
    questions: file.questions
      .slice(0, MAX_SET_QUESTIONS)
      .map((draft) => ({ ...writtenOf(toContent(draft, '')), category: draft.category })),
    leftOut: Math.max(0, file.questions.length - MAX_SET_QUESTIONS),
  }
  return respondCompressed(c, JSON.stringify(preview), 200, 'application/json')
})
