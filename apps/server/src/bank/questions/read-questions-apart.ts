import { readApart, type Reader } from '../../platform/files/read-apart.ts'
import type { QuestionFile } from '../formats/check-items.ts'
import type { KeyStyle } from '../formats/key-question.ts'

const ENTRY = 'bank/questions/reader.worker.ts'

const READERS: Record<'admin' | 'player', Reader> = {
  admin: { entry: ENTRY, heapMb: 512 },
  player: { entry: ENTRY, heapMb: 192, seconds: 30 },
}

/** `readQuestionFile`, on a thread whose time and memory are bounded. */
export function readQuestionsApart(
  bytes: Uint8Array,
  keys?: KeyStyle,
  sender: keyof typeof READERS = 'admin',
): Promise<QuestionFile> {
  return readApart(READERS[sender], [bytes, keys])
}
