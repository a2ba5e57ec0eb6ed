import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { serveBuiltFiles } from './built-files.ts'

test('a build is served whole after its folder has been emptied', async () => {
  const root = mkdtempSync(join(tmpdir(), 'champion-build-'))
  mkdirSync(join(root, 'assets'))
  writeFileSync(join(root, 'assets', 'app.js'), 'plain')
  writeFileSync(join(root, 'assets', 'app.js.gz'), 'gzipped')
  const site = new Hono().get('*', serveBuiltFiles(root))
  rmSync(root, { recursive: true })
  const get = async (path: string, encodings = '') => {
    const response = await site.request(path, { headers: { 'Accept-Encoding': encodings } })
    const { status, headers } = response
    return [
      status,
      headers.get('Content-Type'),
      headers.get('Content-Encoding'),
      await response.text(),
    ]
  }

  const script = expect.stringContaining('text/javascript')
  expect(await get('/assets/app.js')).toEqual([200, script, null, 'plain'])
  expect(await get('/assets/app.js', 'gzip, br')).toEqual([200, script, 'gzip', 'gzipped'])
  expect((await get('/assets/other.js'))[0]).toBe(404)
})
