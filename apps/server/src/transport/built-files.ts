import { readdirSync, readFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import type { Handler } from 'hono'
import { getMimeType } from 'hono/utils/mime'

const ENCODINGS = [
  ['br', '.br'],
  ['gzip', '.gz'],
] as const

/** Read once, so that a new build in the same folder leaves this server's pages whole. */
export function serveBuiltFiles(root: string): Handler {
  const files = new Map(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [`/${relative(root, path).replaceAll(sep, '/')}`, readFileSync(path)]),
  )
  return (c) => {
    const { path } = c.req
    const accepted = c.req.header('Accept-Encoding')?.split(/[\s,]+/) ?? []
    const [encoding, suffix = ''] =
      ENCODINGS.find(([name, ending]) => accepted.includes(name) && files.has(path + ending)) ?? []
    const file = files.get(path + suffix)
    if (!file) return c.text('Introuvable', 404)
    return c.body(file, 200, {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      ...(encoding && { 'Content-Encoding': encoding, Vary: 'Accept-Encoding' }),
    })
  }
}
