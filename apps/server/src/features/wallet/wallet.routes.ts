import { MAX_STATEMENT_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { z } from 'zod'
import { requireAdmin } from '../../transport/caller.ts'
import type { RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { type Match, reconcile } from './reconcile.ts'
import { readStatement } from './statement/read-statement.ts'

type Statement = Awaited<ReturnType<typeof readStatement>>

export interface StatementReport extends Omit<Statement, 'lines'> {
  lineCount: number
  matches: Match[]
}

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

export const walletRoutes = new Hono<RouteEnv>().post('/api/admin/statement', async (c) => {
  await requireAdmin(c.var.caller)
  const columns =
    c.req.query('transactionId') === undefined ? undefined : columnsQuery.parse(c.req.query())
  const { lines, ...statement } = await readStatement(
    await readUpload(c.req.raw, MAX_STATEMENT_BYTES),
    columns,
  )
  const report: StatementReport = {
    ...statement,
    lineCount: lines.length,
    matches: await reconcile(c.var.deps, lines),
  }
  return c.json(report)
})
