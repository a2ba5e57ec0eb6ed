import type { KeyStyle } from '../key-question.ts'
import { readQuestionFile } from '../read-question-file.ts'

export const readFile = (file: string | Uint8Array, keys?: KeyStyle) =>
  readQuestionFile(typeof file === 'string' ? Buffer.from(file) : file, keys)

export async function answersIn(file: string | Uint8Array, keys?: KeyStyle) {
  return (await readFile(file, keys)).questions.map(({ answer }) => answer)
}
