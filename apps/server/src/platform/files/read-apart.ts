import { on, once } from 'node:events'
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { getHeapStatistics } from 'node:v8'
import { parentPort, Worker } from 'node:worker_threads'
import { AppError, isAppError } from '@champion/shared/errors'
import { SECOND } from '@champion/shared/time'
import { packagePath } from '../package-root.ts'
import { createTurns } from '../turns.ts'
import { unreadable } from './unreadable.ts'

export interface Reader {
  /** A `*.worker.ts` file under `apps/server/src` that calls `serveReader`. */
  entry: string
  heapMb: number
  seconds?: number
}

/** An error loses its class between threads, so a refusal travels as its text. */
type Outcome<Result> = { result: Result } | { cause: string }
type Reply<Result> = Outcome<Result> & { heapBytes: number }

const USUAL_SECONDS = 120
// Each waiting file is held in memory.
const MAX_FILES_IN_HAND = 4
// Starting a thread takes longer than reading a usual file, and a preview is often sent again.
const IDLE_MS = 20 * SECOND
const MAX_IDLE_HEAP_BYTES = 80_000_000

const inTurn = createTurns()
const idleThreads = new Map<Reader, { thread: Worker; timer: NodeJS.Timeout }>()
let filesInHand = 0

function startThread({ entry, heapMb }: Reader): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: heapMb } }
  if (!import.meta.url.endsWith('.ts')) {
    const built = packagePath('dist', 'server', `${basename(entry, '.ts')}.js`)
    return new Worker(pathToFileURL(built), options)
  }
  // Run from source, a thread needs its own TypeScript loader, whatever the current folder.
  const source = JSON.stringify(pathToFileURL(packagePath('apps/server/src', entry)))
  const tsx = JSON.stringify(import.meta.resolve('tsx/esm/api'))
  const loader = `import(${tsx}).then(({ tsImport }) => tsImport(${source}, ${source}))`
  return new Worker(loader, { ...options, eval: true })
}

function takeThread(reader: Reader): Worker {
  const idle = idleThreads.get(reader)
  if (!idle) return startThread(reader)
  idleThreads.delete(reader)
  clearTimeout(idle.timer)
  idle.thread.ref()
  return idle.thread
}

function keepIdle(reader: Reader, thread: Worker): void {
  const timer = setTimeout(() => void takeThread(reader).terminate(), IDLE_MS).unref()
  thread.unref()
  idleThreads.set(reader, { thread, timer })
}

async function readOnThread<Result>(reader: Reader, input: unknown): Promise<Result> {
  const thread = takeThread(reader)
  const { seconds = USUAL_SECONDS } = reader
  const signal = AbortSignal.timeout(seconds * SECOND)
  let isLight = false
  try {
    thread.postMessage(input)
    const [reply] = (await once(thread, 'message', { signal })) as [Reply<Result>]
    isLight = reply.heapBytes < MAX_IDLE_HEAP_BYTES
    if ('cause' in reply) throw unreadable(reply.cause)
    return reply.result
  } catch (error) {
    if (signal.aborted)
      throw unreadable(
        `La lecture de ce fichier dépasse ${seconds} secondes. Divisez-le en plusieurs fichiers.`,
      )
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
      throw unreadable(
        `Ce fichier est trop lourd à lire : il demande plus de ${reader.heapMb} Mo de mémoire. Divisez-le en plusieurs fichiers.`,
      )
    throw error
  } finally {
    if (isLight) keepIdle(reader, thread)
    else await thread.terminate()
  }
}

/** Reads one file at a time on another thread, so that none, however odd, holds up a play. */
export async function readApart<Result>(reader: Reader, input: unknown): Promise<Result> {
  if (filesInHand >= MAX_FILES_IN_HAND) throw new AppError('READER_BUSY')
  filesInHand++
  try {
    return await inTurn('file', () => readOnThread<Result>(reader, input))
  } finally {
    filesInHand--
  }
}

/** The thread's side of `readApart`. */
export async function serveReader(read: (input: never) => Promise<unknown>): Promise<void> {
  const port = parentPort
  if (!port) throw new Error('A reader runs only on a thread started by readApart')
  const answer = async (input: unknown): Promise<void> => {
    const outcome = await read(input as never).then(
      (result): Outcome<unknown> => ({ result }),
      (error: unknown): Outcome<unknown> => {
        if (!isAppError(error)) throw error
        return { cause: error.message }
      },
    )
    port.postMessage({ ...outcome, heapBytes: getHeapStatistics().total_heap_size })
  }
  for await (const [input] of on(port, 'message')) await answer(input)
}
