import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import { groupBy } from '../../platform/batches.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { readRoom, type RoomNow } from './read-room.ts'

/** How soon a server hears of another's change. Reading needs no connection of its own, unlike LISTEN. */
const LOOK_EVERY_MS = 200
/** Joins and answers raise no version, and only the host is shown them. */
const HOST_EVERY_MS = 1000
const MAX_WAITING = 10_000

interface Waiter {
  code: string
  userId: string
  version: number
  /** For the host: when to read again, changed or not. */
  dueAt: number
  wake: (room: RoomNow | undefined) => void
}

interface Watch {
  waiters: Set<Waiter>
  isRunning: boolean
  /** A room has changed here since the last look began. */
  isStale: boolean
  endPause?: () => void
}

const versionRow = z.object({ code: z.string(), version: z.number() })
const watches = new WeakMap<Deps['db'], Watch>()
const stopping = new WeakSet<Deps['db']>()

/** One statement for all rooms, then one for each that has changed, whatever the number of phones. */
async function look({ hot }: Deps, { waiters }: Watch): Promise<void> {
  const byRoom = groupBy(waiters, ({ code }) => code)
  const rows = await hot(
    Prisma.sql`SELECT code, version FROM rooms WHERE code = ANY (${[...byRoom.keys()]}::text[])`,
  )
  const versions = new Map(parseRows(versionRow, rows).map(({ code, version }) => [code, version]))
  await Promise.all(
    Array.from(byRoom, async ([code, inRoom]) => {
      const due = inRoom.filter(
        ({ version, dueAt }) => version !== versions.get(code) || dueAt <= performance.now(),
      )
      if (due.length === 0) return
      const room = await readRoom(
        hot,
        code,
        due.map(({ userId }) => userId),
      )
      for (const waiter of due) waiter.wake(room)
    }),
  )
}

async function keepLooking(deps: Deps, watch: Watch): Promise<void> {
  watch.isRunning = true
  while (watch.waiters.size > 0) {
    if (!watch.isStale)
      await new Promise<void>((resolve) => {
        watch.endPause = resolve
        setTimeout(resolve, LOOK_EVERY_MS)
      })
    watch.isStale = false
    await look(deps, watch).catch((err: unknown) => deps.log.warn({ err }, 'rooms not read'))
  }
  watch.isRunning = false
}

/** After a change made on this server, whose phones need not wait for the next look. */
export function lookNow({ db }: Deps): void {
  const watch = watches.get(db)
  if (!watch) return
  watch.isStale = true
  watch.endPause?.()
}

/** For a server that is stopping, which they would hold up. Their phones then connect to another. */
export function endStreams({ db }: Deps): void {
  stopping.add(db)
  for (const waiter of watches.get(db)?.waiters ?? []) waiter.wake(undefined)
}

/** The room once it has changed since `seen`. Undefined if it is gone, or if the stream must end. */
export function nextChange(
  deps: Deps,
  { code, userId }: { code: string; userId: string },
  seen: RoomNow,
  signal?: AbortSignal,
): Promise<RoomNow | undefined> {
  const watch = watches.get(deps.db) ?? { waiters: new Set(), isRunning: false, isStale: false }
  watches.set(deps.db, watch)
  if (watch.waiters.size >= MAX_WAITING) throw new AppError('STILL_WORKING')
  return new Promise((resolve) => {
    if (signal?.aborted || stopping.has(deps.db)) return resolve(undefined)
    const leave = (): void => waiter.wake(undefined)
    const waiter: Waiter = {
      code,
      userId,
      version: seen.version,
      dueAt: seen.userId === userId ? performance.now() + HOST_EVERY_MS : Infinity,
      wake(room) {
        watch.waiters.delete(waiter)
        signal?.removeEventListener('abort', leave)
        resolve(room)
      },
    }
    signal?.addEventListener('abort', leave)
    watch.waiters.add(waiter)
    if (!watch.isRunning) void keepLooking(deps, watch)
  })
}
