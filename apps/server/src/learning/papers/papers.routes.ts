import { idField } from '@champion/shared/fields'
import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { questionsToJson } from '../../bank/formats/write-questions.ts'
import { toExported } from '../../bank/questions/export-questions.ts'
import { importQuery } from '../../bank/questions/questions.routes.ts'
import { readQuestionsApart } from '../../bank/questions/read-questions-apart.ts'
import { auditAlone } from '../../site/audit/audit.service.ts'
import { requireAdmin } from '../../transport/caller.ts'
import { streamProgress } from '../../transport/progress-stream.ts'
import { attachment, type RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { importIntoPaper, listQuestionRows } from './edit-papers.ts'

export const papersRoutes = new Hono<RouteEnv>()
  .post('/api/admin/papers/:id/import', async (c) => {
    const admin = await requireAdmin(c.var.caller, 'editor')
    const id = idField.parse(c.req.param('id'))
    const { keys, ...options } = importQuery.parse(c.req.query())
    const file = await readQuestionsApart(
      await readUpload(c.req.raw, MAX_QUESTION_FILE_BYTES),
      keys,
    )
    return streamProgress(c, () => importIntoPaper(c.var.deps, admin, file, { id, ...options }))
  })
  .get('/api/admin/papers/:id/export.json', async (c) => {
    const { deps, caller } = c.var
    const admin = await requireAdmin(caller, 'editor')
    const id = idField.parse(c.req.param('id'))
    await auditAlone(deps, admin, {
      action: 'papers.export',
      targetId: id,
      summary: 'Épreuve exportée',
    })
    const exported = []
    for (const row of await listQuestionRows(deps, id)) exported.push(await toExported(deps, row))
    return c.body(questionsToJson(exported), 200, {
      'Content-Type': 'application/json',
      ...attachment('epreuve.json'),
    })
  })
