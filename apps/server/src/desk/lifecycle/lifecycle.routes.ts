import { Hono } from 'hono'
import { openTicket } from '../../platform/signed-ticket.ts'
import { attachment, type RouteEnv, streamOf } from '../../transport/route.ts'
import { EXPORT_FILE_NAME, exportPlayerData } from './export-data.ts'

export const lifecycleRoutes = new Hono<RouteEnv>().get('/files/data/:ticket/:name', async (c) => {
  const [userId = ''] = openTicket(c.var.deps, 'data', c.req.param('ticket'))
  const data = await exportPlayerData(c.var.deps, userId)
  return c.body(streamOf(c.var.deps, data), 200, {
    'Content-Type': 'application/json',
    ...attachment(EXPORT_FILE_NAME),
  })
})
