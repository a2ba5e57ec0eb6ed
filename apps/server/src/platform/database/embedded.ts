import { constants, existsSync } from 'node:fs'
import { access, mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'
import { OperatorError } from '../operator-error.ts'
import type { Engine } from './database.ts'
import { lockDirectory } from './directory-lock.ts'
import { PGliteStream } from './pglite-stream.ts'

export async function embeddedEngine(pglite: PGlite): Promise<Engine> {
  await pglite.exec("SET TIME ZONE 'UTC'")
  const pool = new pg.Pool({
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    stream: () => new PGliteStream(pglite),
  })
  return {
    pools: { main: pool, reserved: pool, heartbeat: pool },
    // It would keep them when its one connection is replaced.
    preparesStatements: false,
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

async function assertWritable(dataDir: string, directory: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    await access(existsSync(directory) ? directory : dataDir, constants.W_OK)
    // Root passes the check above on a folder that takes no file, as under /proc.
    await rm(await mkdtemp(join(dataDir, 'probe-')), { recursive: true })
  } catch (error) {
    throw new OperatorError(
      `Cannot write in ${dataDir} (${(error as NodeJS.ErrnoException).code}). Set DATA_DIR to a folder that this user can write in.`,
    )
  }
}

export async function openEmbeddedEngine(dataDir: string): Promise<Engine> {
  const directory = join(dataDir, 'database')
  await assertWritable(dataDir, directory)
  const unlock = await lockDirectory(dataDir)
  await createIfMissing(directory)
  const engine = await embeddedEngine(await PGlite.create(directory))
  return {
    ...engine,
    async stop() {
      await engine.stop()
      await unlock()
    },
  }
}
