import { serveReader } from '../../platform/files/read-apart.ts'
import { readExports } from './read-exports.ts'

await serveReader(readExports)
