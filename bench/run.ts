import { availableParallelism, cpus, totalmem, type } from 'node:os'
import { parseArgs } from 'node:util'
import { MINUTE } from '@champion/shared/time'
import type { Benchmark, Figure, Options } from './benchmark.ts'
import { stopAll } from './running.ts'

const BENCHMARKS: Record<string, () => Promise<{ run: Benchmark }>> = {
  answer: () => import('./answer.ts'),
  contest: () => import('./contest.ts'),
  rush: () => import('./rush.ts'),
  scale: () => import('./scale.ts'),
  import: () => import('./import.ts'),
  room: () => import('./room.ts'),
  move: () => import('./move.ts'),
  web: () => import('./web.ts'),
}

const USAGE = `Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('|')}]... [--small] [--players N] [--rounds N]`
const TIME_PER_ROUND_MS = 20 * MINUTE

function readCount(flag: string, text: string, max: number): number {
  const count = Number(text)
  if (Number.isInteger(count) && count >= 1 && count <= max) return count
  throw new Error(`--${flag} must be a whole number from 1 to ${max}`)
}

function readArguments(): { names: string[]; options: Options } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      small: { type: 'boolean', default: false },
      players: { type: 'string' },
      rounds: { type: 'string', default: '1' },
    },
  })
  if (positionals.some((name) => !Object.hasOwn(BENCHMARKS, name))) throw new Error(USAGE)
  const { small, players, rounds } = values
  return {
    names: positionals.length > 0 ? positionals : Object.keys(BENCHMARKS),
    options: {
      isSmall: small,
      players: players === undefined ? undefined : readCount('players', players, 25_000),
      rounds: readCount('rounds', rounds, 20),
    },
  }
}

function printTable(figures: (Figure & { benchmark: string })[], { isSmall }: Options): void {
  const rows = figures.map(({ benchmark, name, value, target }) => [
    benchmark,
    name,
    value,
    target?.text ?? '',
    target ? (target.isMet ? 'yes' : '**no**') : '',
  ])
  const header = ['Benchmark', 'Figure', 'Measured', 'Target', 'Met']
  for (const cells of [header, header.map(() => '---'), ...rows]) {
    console.log(`| ${cells.join(' | ')} |`)
  }
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
  console.log(
    `\n${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}, Node ${process.version}.`,
    'The server, PostgreSQL (fsync on) and the load generator share the machine.',
  )
  if (isSmall) console.log('Run with --small: these figures say nothing about the targets.')
}

function abort(reason: string): void {
  console.error(reason)
  void stopAll().finally(() => process.exit(1))
}

/** A benchmark that breaks is a missed row, so that the others' figures are still printed. */
async function measure(name: string, options: Options): Promise<Figure[]> {
  console.error(`Running ${name}…`)
  const limitMs = TIME_PER_ROUND_MS * options.rounds
  const deadline = setTimeout(() => abort(`${name} ran out of time.`), limitMs)
  try {
    return (await (await BENCHMARKS[name]?.())?.run(options)) ?? []
  } catch (error) {
    console.error(error)
    return [{ name: 'Run', value: 'failed', target: { text: 'completes', isMet: false } }]
  } finally {
    clearTimeout(deadline)
    await stopAll()
  }
}

async function main(): Promise<void> {
  const { names, options } = readArguments()
  const figures = []
  for (const benchmark of names) {
    figures.push(...(await measure(benchmark, options)).map((row) => ({ ...row, benchmark })))
  }
  printTable(figures, options)
  if (figures.some(({ target }) => target?.isMet === false)) process.exitCode = 1
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => abort('Interrupted.'))
await main().catch((error: Error) => abort(error.message))
