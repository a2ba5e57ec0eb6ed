import { serveReader } from '../../../platform/files/read-apart.ts'
import { readStatement } from './read-statement.ts'

await serveReader((input: Parameters<typeof readStatement>) => readStatement(...input))
