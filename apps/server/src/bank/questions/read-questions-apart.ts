import { readApart, type Reader } from '../../platform/files/read-apart.ts'
import type { QuestionFile } from '../formats/check-items.ts'
import type { KeyStyle } from '../formats/key-question.ts'

const READER: Reader = { entry: 'bank/questions/reader.worker.ts', heapMb: 512 }

/** `readQuestionFile`, on a thread whose time and memory are bounded. */
export function readQuestionsApart(bytes: Uint8Array, keys?: KeyStyle): Promise<QuestionFile> {
  return readApart(READER, [bytes, keys])
}
