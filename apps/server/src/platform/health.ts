import { Prisma } from './database/generated/client.ts'
import type { Deps } from './deps.ts'
import { beat } from './heartbeat.ts'
import { within } from './within.ts'

const PATIENCE_MS = 2500

/** Whether the database takes a write, and serves running clocks. Callers share one probe. */
export function createHealthCheck(deps: Deps): () => Promise<boolean> {
  let probing: Promise<boolean> | undefined
  async function probe(): Promise<boolean> {
    const both = Promise.all([beat(deps), deps.timed(Prisma.sql`SELECT 1`)])
    const outcome = await within(PATIENCE_MS, both).catch(() => undefined)
    probing = undefined
    return outcome !== undefined
  }
  return () => (probing ??= probe())
}
