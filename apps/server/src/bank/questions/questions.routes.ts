import { requiredText } from '@champion/shared/fields'
import { POOLS } from '@champion/shared/play'
import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { z } from 'zod'
import { auditAlone } from '../../site/audit/audit.service.ts'
import { requireAdmin } from '../../transport/caller.ts'
import { streamProgress, type WorkEvent } from '../../transport/progress-stream.ts'
import { attachment, type RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { KEY_STYLES } from '../formats/key-question.ts'
import { questionsToCsv, questionTemplateCsv } from '../formats/write-questions.ts'
import { exportQuestions } from './export-questions.ts'
import { importQuestions, type ImportReport } from './import-questions.ts'
import { readQuestionsApart } from './read-questions-apart.ts'

export type ImportEvent = WorkEvent<ImportReport>

const CSV = { 'Content-Type': 'text/csv; charset=utf-8' }

export const importQuery = z.object({
  pool: z.enum(POOLS).optional(),
  category: requiredText('Matière', 80).optional(),
  keys: z.enum(KEY_STYLES).optional(),
  dryRun: z.stringbool().default(false),
})

export const questionsRoutes = new Hono<RouteEnv>()
  .post('/api/admin/questions/import', async (c) => {
    const { deps, caller } = c.var
    const admin = await requireAdmin(caller, 'editor')
    const { keys, ...options } = importQuery.parse(c.req.query())
    const bytes = await readUpload(c.req.raw, MAX_QUESTION_FILE_BYTES)
    const file = await readQuestionsApart(bytes, keys)
    return streamProgress(c, (onProgress) =>
      importQuestions(deps, file, { ...options, admin, onProgress }),
    )
  })
  .get('/api/admin/questions/export.csv', async (c) => {
    await auditAlone(c.var.deps, await requireAdmin(c.var.caller, 'editor'), {
      action: 'questions.export',
      summary: 'Questions exportées',
    })
    return c.body(questionsToCsv(await exportQuestions(c.var.deps)), 200, {
      ...CSV,
      ...attachment('questions.csv'),
    })
  })
  .get('/api/admin/questions/template.csv', async (c) => {
    await requireAdmin(c.var.caller, 'editor')
    return c.body(questionTemplateCsv(), 200, { ...CSV, ...attachment('modele-questions.csv') })
  })
