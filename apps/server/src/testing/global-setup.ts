import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { packagePath } from '../platform/package-root.ts'

/** An empty embedded database: loading it is several times faster than creating one. */
export const SNAPSHOT = packagePath('node_modules', '.cache', 'empty-pglite.tar')

export default async function setup() {
  if (process.env.TEST_DATABASE_URL || existsSync(SNAPSHOT)) return
  const pglite = await PGlite.create()
  const dump = await pglite.dumpDataDir('none')
  await pglite.close()
  mkdirSync(dirname(SNAPSHOT), { recursive: true })
  const draft = `${SNAPSHOT}.${process.pid}`
  writeFileSync(draft, new Uint8Array(await dump.arrayBuffer()))
  renameSync(draft, SNAPSHOT)
}
