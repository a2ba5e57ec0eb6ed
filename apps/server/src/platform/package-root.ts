import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// This code runs from apps/server/src in development and from dist/server once built.
function findRoot(directory: string): string {
  if (existsSync(join(directory, 'prisma', 'migrations'))) return directory
  if (dirname(directory) === directory) throw new Error('prisma/migrations is missing')
  return findRoot(dirname(directory))
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)))

/** A file that ships with the product, wherever it is installed. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments)
}
