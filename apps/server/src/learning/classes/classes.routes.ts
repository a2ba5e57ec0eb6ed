import { Hono } from 'hono'
import { resultsOf } from '../../games/together/results.ts'
import { openTicket } from '../../platform/signed-ticket.ts'
import { attachment, type RouteEnv } from '../../transport/route.ts'
import { readWork, RESULTS_FILE_NAME, resultsCsv, workInput } from './use-results.ts'

export const classesRoutes = new Hono<RouteEnv>().get('/files/results/:ticket/:name', async (c) => {
  const [userId = '', kind, key] = openTicket(c.var.deps, 'results', c.req.param('ticket'))
  const work = await readWork(c.var.deps, userId, workInput.parse({ kind, key }))
  return c.body(resultsCsv(resultsOf(work)), 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    ...attachment(RESULTS_FILE_NAME),
  })
})
