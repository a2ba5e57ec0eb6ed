import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findViolations } from './import-rules.ts'

const sources = ['apps/server/src', 'apps/web/src', 'packages/shared/src']
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) =>
      join(root, file).replaceAll('\\', '/'),
    ),
  )
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|\/testing\/|\/generated\//.test(path))

const violations = sources.flatMap((path) => findViolations(path, readFileSync(path, 'utf8')))
console.log(
  violations.length > 0 ? violations.join('\n') : `Imports run one way in ${sources.length} files.`,
)
process.exitCode = violations.length > 0 ? 1 : 0
