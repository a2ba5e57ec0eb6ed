import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import type { Engine } from './database.ts'
import { lockDirectory } from './directory-lock.ts'
import { PGliteStream } from './pglite-stream.ts'

export async function embeddedEngine(pglite: PGlite): Promise<Engine> {
  await pglite.exec("SET TIME ZONE 'UTC'")
  return {
    poolConfig: {
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      stream: () => new PGliteStream(pglite),
    },
    stop: () => pglite.close(),
  }
}

// Creation takes seconds. Doing it aside means that an interruption leaves no half-made database.
async function createIfMissing(directory: string): Promise<void> {
  if (existsSync(directory)) return
  const draft = `${directory}.new`
  await rm(draft, { recursive: true, force: true })
  await (await PGlite.create(draft)).close()
  await rename(draft, directory)
}

export async function openEmbeddedEngine(dataDir: string): Promise<Engine> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 })
  const unlock = await lockDirectory(dataDir)
  const directory = join(dataDir, 'database')
  await createIfMissing(directory)
  const engine = await embeddedEngine(await PGlite.create(directory))
  return {
    poolConfig: engine.poolConfig,
    async stop() {
      await engine.stop()
      await unlock()
    },
  }
}
