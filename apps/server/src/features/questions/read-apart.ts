import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import { Worker } from 'node:worker_threads'
import { AppError } from '@champion/shared/errors'
import { MINUTE } from '@champion/shared/time'
import { packagePath } from '../../platform/package-root.ts'
import type { QuestionFile } from './import-questions.ts'
import type { ReaderReply } from './reader.worker.ts'

const TIME_LIMIT_MS = 2 * MINUTE

function startReader(workerData: Uint8Array): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(pathToFileURL(packagePath('dist', 'server', 'reader.worker.js')), {
      workerData,
    })
  }
  // Run from source, a thread needs its own TypeScript loader.
  const source = JSON.stringify(
    pathToFileURL(packagePath('apps/server/src/features/questions/reader.worker.ts')),
  )
  const loader = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`
  return new Worker(loader, { eval: true, workerData })
}

/** Reads a file on another thread, so that no file, however odd, holds up a player's clock. */
export async function readQuestionFileApart(bytes: Uint8Array): Promise<QuestionFile> {
  const reader = startReader(bytes)
  const signal = AbortSignal.timeout(TIME_LIMIT_MS)
  try {
    const [reply] = (await once(reader, 'message', { signal })) as [ReaderReply]
    if ('cause' in reply) throw new AppError('FILE_UNREADABLE', reply)
    return reply.file
  } catch (error) {
    if (!signal.aborted) throw error
    throw new AppError('FILE_UNREADABLE', {
      cause: 'Ce fichier est trop long à lire. Divisez-le en plusieurs fichiers.',
    })
  } finally {
    await reader.terminate()
  }
}
