// These use the last commit, not the working tree.
import { once } from 'node:events'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { expectDemoPlay, expectHomePage } from './testing/client.ts'
import { freshClone, run, startServer, temporaryDirectory } from './testing/processes.ts'

/** Prisma is the one package that downloads. This sends it here, with no cache to fall back on. */
async function watchDownloads() {
  const paths: string[] = []
  const server = createServer((request, response) => {
    paths.push(request.url!)
    response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const mirror = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const env = {
    PRISMA_ENGINES_MIRROR: mirror,
    XDG_CACHE_HOME: temporaryDirectory(),
    CHECKPOINT_DISABLE: '1',
  }
  return { paths, env }
}

async function install(spec: string, env?: Record<string, string>) {
  const cwd = temporaryDirectory()
  writeFileSync(join(cwd, 'package.json'), '{}')
  await run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', spec], { cwd, env })
  return cwd
}

async function expectToServe(spec: string, env: Record<string, string>) {
  const cwd = await install(spec, env)
  const server = await startServer(['npx', '--offline', 'champion-quiz', 'start'], { cwd, env })
  await expectHomePage(server.url)
  await expectDemoPlay(server.url)
  expect(existsSync(join(cwd, 'data', 'database'))).toBe(true)
}

test('the tarball of `npm pack` serves the product', async () => {
  const { paths, env } = await watchDownloads()
  const clone = await freshClone()
  await run(['npm', 'pack'], { cwd: clone, env })

  await expectToServe(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
    ),
    env,
  )

  expect(paths).toEqual([])
})

test('an install from a git URL serves the product', async () => {
  const { paths, env } = await watchDownloads()

  await expectToServe(`git+file://${await freshClone()}`, env)

  expect(paths).toEqual([])
})

// NODE_24_TESTS narrows it to the files whose path holds that text.
test('a fresh clone passes `npm test` on Node 24, and builds nothing for it', async () => {
  const programs = join(await install('node@24'), 'node_modules', '.bin')
  const { paths, env } = await watchDownloads()
  const place = {
    cwd: await freshClone(),
    env: { ...env, PATH: programs + delimiter + process.env.PATH },
  }
  expect(await run(['npm', 'exec', '--call', 'node --version'], place)).toMatch(/^v24\./)

  await run(['npm', 'ci', '--no-audit', '--no-fund'], place)
  const output = await run(
    ['npm', 'test', '--', ...(process.env.NODE_24_TESTS?.split(' ') ?? [])],
    place,
  )

  expect(output).toContain('passed')
  expect(existsSync(join(place.cwd, 'dist'))).toBe(false)
  expect(paths).toEqual([])
})
