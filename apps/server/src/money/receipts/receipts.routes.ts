import { MAX_STATEMENT_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { z } from 'zod'
import { readApart, type Reader } from '../../platform/files/read-apart.ts'
import { requireAdmin } from '../../transport/caller.ts'
import type { RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { reconcile, type Reconciliation } from './reconcile.ts'
import type { Statement } from './statement/read-statement.ts'

export type StatementReport = Reconciliation & Pick<Statement, 'headers' | 'columns'>

const READER: Reader = { entry: 'money/receipts/statement/statement.worker.ts', heapMb: 256 }

/** An empty value means that the statement has no such column. */
const column = z.union([
  z.literal('').transform(() => null),
  z.coerce.number().int().min(0).max(1000),
])
const columnsQuery = z.object({
  transactionId: column,
  amount: column,
  withdrawn: column,
  status: column,
  phone: column,
  currency: column,
  direction: column,
})

export const receiptRoutes = new Hono<RouteEnv>().post('/api/admin/statement', async (c) => {
  await requireAdmin(c.var.caller, 'cashier')
  const columns =
    c.req.query('transactionId') === undefined ? undefined : columnsQuery.parse(c.req.query())
  const bytes = await readUpload(c.req.raw, MAX_STATEMENT_BYTES)
  const statement = await readApart<Statement>(READER, [bytes, columns])
  const report: StatementReport = {
    headers: statement.headers,
    columns: statement.columns,
    ...(await reconcile(c.var.deps, statement)),
  }
  return c.json(report)
})
