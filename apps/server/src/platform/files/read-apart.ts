import { once } from 'node:events'
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { AppError, isAppError } from '@champion/shared/errors'
import { MINUTE } from '@champion/shared/time'
import { packagePath } from '../package-root.ts'
import { createTurns } from '../turns.ts'
import { unreadable } from './unreadable.ts'

export interface Reader {
  /** A `*.worker.ts` file under `apps/server/src` that calls `serveReader`. */
  entry: string
  heapMb: number
}

/** An error loses its class between threads, so a refusal travels as its text. */
type Reply<Result> = { result: Result } | { cause: string }

const TIME_LIMIT_MS = 2 * MINUTE
// Each waiting file is held in memory.
const MAX_FILES_IN_HAND = 4

const inTurn = createTurns()
let filesInHand = 0

function startThread({ entry, heapMb }: Reader, input: unknown): Worker {
  const options = { workerData: input, resourceLimits: { maxOldGenerationSizeMb: heapMb } }
  if (!import.meta.url.endsWith('.ts')) {
    const built = packagePath('dist', 'server', `${basename(entry, '.ts')}.js`)
    return new Worker(pathToFileURL(built), options)
  }
  // Run from source, a thread needs its own TypeScript loader.
  const source = JSON.stringify(pathToFileURL(packagePath('apps/server/src', entry)))
  const loader = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`
  return new Worker(loader, { ...options, eval: true })
}

async function readOnThread<Result>(reader: Reader, input: unknown): Promise<Result> {
  const thread = startThread(reader, input)
  const signal = AbortSignal.timeout(TIME_LIMIT_MS)
  try {
    const [reply] = (await once(thread, 'message', { signal })) as [Reply<Result>]
    if ('cause' in reply) throw unreadable(reply.cause)
    return reply.result
  } catch (error) {
    if (signal.aborted)
      throw unreadable('Ce fichier est trop long à lire. Divisez-le en plusieurs fichiers.')
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
      throw unreadable('Ce fichier est trop lourd à lire. Divisez-le en plusieurs fichiers.')
    throw error
  } finally {
    await thread.terminate()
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
  const reply = await read(workerData as never).then(
    (result): Reply<unknown> => ({ result }),
    (error: unknown): Reply<unknown> => {
      if (!isAppError(error)) throw error
      return { cause: error.message }
    },
  )
  parentPort?.postMessage(reply)
}
