import { serveReader } from '../../platform/files/read-apart.ts'
import { readQuestionFile } from '../formats/read-question-file.ts'

await serveReader((bytes: Uint8Array) => readQuestionFile(bytes))
