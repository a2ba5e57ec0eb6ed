import { francsOrZeroField } from '@champion/shared/fields'
import { DEFAULT_HOLD_ABOVE } from '@champion/shared/old-site'
import { MAX_OLD_SITE_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { z } from 'zod'
import { requireAdmin } from '../../transport/caller.ts'
import { malformedRequest } from '../../transport/failure.ts'
import { streamProgress } from '../../transport/progress-stream.ts'
import type { RouteEnv } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { moveIn } from './move-in.ts'
import { lineOf } from './old-values.ts'
import { type ExportFile, readExportsApart } from './read-exports.ts'

const moveQuery = z.object({
  dryRun: z.stringbool().default(true),
  holdAbove: francsOrZeroField.default(DEFAULT_HOLD_ABOVE),
})

async function readFiles(request: Request): Promise<ExportFile[]> {
  const body = await readUpload(request, MAX_OLD_SITE_BYTES + 100_000)
  const form = await new Response(body, { headers: request.headers }).formData().catch(() => {
    throw malformedRequest()
  })
  const files = [...form.values()].filter((value) => typeof value !== 'string')
  return Promise.all(
    files.map(async (file) => ({
      name: lineOf(file.name, 100),
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  )
}

/** The exports come as one multipart form. None is kept, as they hold password hashes. */
export const supabaseRoutes = new Hono<RouteEnv>().post('/api/admin/old-site/import', async (c) => {
  const by = await requireAdmin(c.var.caller)
  const options = moveQuery.parse(c.req.query())
  const site = await readExportsApart(await readFiles(c.req.raw))
  return streamProgress(c, (onProgress) => moveIn(c.var.deps, site, { ...options, by, onProgress }))
})
