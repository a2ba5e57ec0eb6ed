import { serveReader } from '../../platform/files/read-apart.ts'
import { readQuestionFile } from '../formats/read-question-file.ts'

await serveReader((input: Parameters<typeof readQuestionFile>) => readQuestionFile(...input))
