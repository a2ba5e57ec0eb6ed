import { serveReader } from '../../../platform/files/read-apart.ts'
import { readCourseFile } from './read-course-file.ts'

await serveReader((bytes: Uint8Array) => Promise.resolve(bytes).then(readCourseFile))
