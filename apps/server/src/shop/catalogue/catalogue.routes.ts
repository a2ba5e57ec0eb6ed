import { idField } from '@champion/shared/fields'
import { MAX_BOOK_BYTES, MAX_COURSE_FILE_BYTES } from '@champion/shared/upload-limits'
import { Hono } from 'hono'
import { readFileBytes } from '../../bank/media/stored-files.ts'
import { requireAdmin } from '../../transport/caller.ts'
import { attachment, type RouteEnv, streamOf } from '../../transport/route.ts'
import { readUpload } from '../../transport/upload.ts'
import { bookFormat, uploadBookFile } from './book-file.ts'
import { importCourse } from './course-file/import-course.ts'
import { openDownloadLink } from './download-link.ts'

/** One `bytes=` range. Any other form is ignored, which HTTP allows. */
function parseRange(
  header: string | undefined,
  size: number,
): { start: number; end: number } | null {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? []
  if (from) return { start: Number(from), end: Math.min(to ? Number(to) : Infinity, size - 1) }
  return to ? { start: Math.max(0, size - Number(to)), end: size - 1 } : null
}

export const catalogueRoutes = new Hono<RouteEnv>()
  .get('/files/books/:ticket/:name', async (c) => {
    const { id, size, format, fileName } = await openDownloadLink(c.var.deps, c.req.param('ticket'))
    const etag = `"${id}"`
    const isSameFile = (c.req.header('If-Range') ?? etag) === etag
    const range = isSameFile ? parseRange(c.req.header('Range'), size) : null
    const { start, end } = range ?? { start: 0, end: size - 1 }
    if (start > end) return c.body(null, 416, { 'Content-Range': `bytes */${size}` })

    return c.body(
      streamOf(c.var.deps, readFileBytes(c.var.deps, id, start, end)),
      range ? 206 : 200,
      {
        'Content-Type': format === 'pdf' ? 'application/pdf' : 'application/epub+zip',
        'Content-Length': String(end - start + 1),
        ...attachment(fileName),
        'Accept-Ranges': 'bytes',
        'Cache-Control': 'private, no-cache',
        ETag: etag,
        ...(range && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
      },
    )
  })
  .post('/api/admin/courses/:id', async (c) => {
    const admin = await requireAdmin(c.var.caller, 'editor')
    const id = idField.parse(c.req.param('id'))
    return c.json(
      await importCourse(c.var.deps, admin, id, await readUpload(c.req.raw, MAX_COURSE_FILE_BYTES)),
    )
  })
  .post('/api/admin/books/:id', async (c) => {
    const admin = await requireAdmin(c.var.caller, 'editor')
    const id = idField.parse(c.req.param('id'))
    const bytes = await readUpload(c.req.raw, MAX_BOOK_BYTES, bookFormat)
    await uploadBookFile(c.var.deps, admin, id, bytes)
    return c.json({ size: bytes.length })
  })
