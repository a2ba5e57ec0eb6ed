// Brings a clone up to a stage, `client` or `build`, and skips the steps whose inputs have not
// changed. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'))

// npm runs `prepare` to pack this package or install it from git, which needs the build, but also
// after `npm install` in the clone itself, which does not.
const {
  npm_lifecycle_event: event,
  npm_command: verb,
  npm_config_local_prefix: project,
} = process.env
if (event === 'prepare' && verb !== 'pack' && verb !== 'publish' && project === process.cwd()) {
  process.exit(0)
}

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => name !== 'node_modules')
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path]

/**
 * @param {string} label
 * @param {{ inputs: string[], stamp: string, command: string, env?: Record<string, string> }} step
 */
function runIfStale(label, { inputs, stamp, command, env }) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return

  console.error(`${label}…`)
  // Standard input and output belong to the command that comes next.
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, CHECKPOINT_DISABLE: '1', ...env },
  })
  if (status !== 0) process.exit(status ?? 1)
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
}

runIfStale('Installing packages', {
  inputs: ['package-lock.json'],
  stamp: 'node_modules/.installed',
  // --ignore-scripts also keeps `prepare` from calling this file again.
  command: 'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  // The npm that runs `prepare` hands its own options down.
  env: { npm_config_dry_run: 'false', npm_config_global: 'false' },
})

runIfStale('Generating the database client', {
  inputs: ['package-lock.json', 'prisma/schema.prisma', 'prisma/models'],
  stamp: 'apps/server/src/platform/database/generated/.stamp',
  command: 'node node_modules/prisma/build/index.js generate --schema prisma --no-hints',
  // Naming any executable keeps Prisma from downloading an engine that `generate` never runs.
  env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
})

if (process.argv[2] === 'build') {
  runIfStale('Building', {
    inputs: ['package-lock.json', 'apps', 'packages', 'scripts'],
    stamp: 'dist/.stamp',
    command: 'node --import tsx scripts/build.ts',
    env: { NODE_ENV: 'production' },
  })
}
