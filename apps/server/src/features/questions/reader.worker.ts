import { parentPort, workerData } from 'node:worker_threads'
import { isAppError } from '@champion/shared/errors'
import { readQuestionFile } from './formats/read-question-file.ts'
import type { QuestionFile } from './import-questions.ts'

/** An error loses its class between threads, so a refusal travels as its text. */
export type ReaderReply = { file: QuestionFile } | { cause: string }

async function read(): Promise<ReaderReply> {
  try {
    return { file: await readQuestionFile(workerData as Uint8Array) }
  } catch (error) {
    if (!isAppError(error)) throw error
    return { cause: error.message }
  }
}

parentPort?.postMessage(await read())
