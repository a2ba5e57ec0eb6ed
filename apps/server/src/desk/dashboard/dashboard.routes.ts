import { Hono } from 'hono'
import { auditAlone } from '../../site/audit/audit.service.ts'
import { requireAdmin } from '../../transport/caller.ts'
import { attachment, type RouteEnv, streamOf } from '../../transport/route.ts'
import { ledgerCsv } from './ledger-export.ts'

export const dashboardRoutes = new Hono<RouteEnv>().get('/api/admin/ledger.csv', async (c) => {
  await auditAlone(c.var.deps, await requireAdmin(c.var.caller), {
    action: 'ledger.export',
    summary: 'Grand livre exporté',
  })
  return c.body(streamOf(c.var.deps, ledgerCsv(c.var.deps)), 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    ...attachment('grand-livre.csv'),
  })
})
