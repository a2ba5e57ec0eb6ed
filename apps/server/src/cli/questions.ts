import { readFile, stat } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { AppError } from '@champion/shared/errors'
import { requiredText } from '@champion/shared/fields'
import { POOLS } from '@champion/shared/play'
import { formatFileSize } from '@champion/shared/text'
import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { z } from 'zod'
import { KEY_STYLES, type KeyQuestion } from '../bank/formats/key-question.ts'
import { questionsToCsv, questionsToJson } from '../bank/formats/write-questions.ts'
import { exportQuestions } from '../bank/questions/export-questions.ts'
import { importQuestions, type ImportReport } from '../bank/questions/import-questions.ts'
import { readQuestionsApart } from '../bank/questions/read-questions-apart.ts'
import { installStarterBank } from '../bank/questions/starter-bank.ts'
import type { Deps } from '../platform/deps.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { showProgress } from './progress.ts'
import { withRuntime } from './runtime.ts'

const poolFlag = z.enum(POOLS, '--pool must be prize, contest or practice').optional()
const keysFlag = z.enum(KEY_STYLES, '--keys must be text, letter, from-0 or from-1').optional()
const categoryFlag = requiredText('--category', 80).optional()

async function readBounded(path: string): Promise<Uint8Array> {
  const cannotRead = (error: Error): never => {
    throw new OperatorError(`Cannot read ${path}: ${error.message}`)
  }
  const { size } = await stat(path).catch(cannotRead)
  if (size > MAX_QUESTION_FILE_BYTES)
    throw new AppError('TOO_LARGE', { limit: formatFileSize(MAX_QUESTION_FILE_BYTES) })
  return readFile(path).catch(cannotRead)
}

function describe(
  { format, imported, duplicates, skipped, warnings, preview }: ImportReport,
  isDryRun: boolean,
): string {
  const shown = isDryRun ? preview.slice(0, 10) : []
  return [
    `Format: ${format}`,
    ...shown.map(({ text, options, answerIndex }) => `  ${text} → ${options[answerIndex]}`),
    ...skipped.map(({ where, reason }) => `  Skipped, ${where}: ${reason}`),
    ...warnings.map(({ where, reason }) => `  Warning, ${where}: ${reason}`),
    `${isDryRun ? 'Would import' : 'Imported'} ${imported}; duplicates ${duplicates}; skipped ${skipped.length}.`,
  ].join('\n')
}

function askForKeys({ cause, example, readings }: KeyQuestion): string {
  const { where, question, options, key } = example
  return [
    `${cause} Nothing was imported.`,
    `  ${where}: ${question} (${options.filter(Boolean).join(' | ')}), with the key ${key}`,
    'Run the command again with the reading that gives the right answer:',
    ...readings.map(({ keys, answer }) => `  --keys ${keys} → ${answer ?? '(no option)'}`),
  ].join('\n')
}

/** On the bank as `start` would serve it, even if the server has never run. */
function withBank<Result>(work: (deps: Deps) => Promise<Result>): Promise<Result> {
  return withRuntime(async ({ deps }) => {
    await installStarterBank(deps)
    return work(deps)
  })
}

export async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      pool: { type: 'string' },
      category: { type: 'string' },
      keys: { type: 'string' },
      'dry-run': { type: 'boolean' },
      json: { type: 'boolean' },
    },
  })
  const [path] = positionals
  if (!path || positionals.length > 1)
    throw new OperatorError('Name one file: questions import FILE')
  const options = {
    pool: poolFlag.parse(values.pool),
    category: categoryFlag.parse(values.category),
    dryRun: values['dry-run'] ?? false,
  }
  const keys = keysFlag.parse(values.keys)
  const file = await readQuestionsApart(await readBounded(path), keys)
  const { keyQuestion } = file
  if (keyQuestion?.chosen === null) {
    if (values.json) {
      console.log(
        JSON.stringify({ imported: 0, duplicates: 0, skipped: file.skipped, keyQuestion }),
      )
    }
    throw new OperatorError(askForKeys(keyQuestion))
  }
  const report = await withBank((deps) =>
    importQuestions(deps, file, { ...options, onProgress: showProgress }),
  )
  const { imported, duplicates, skipped, warnings } = report
  console.log(
    values.json
      ? JSON.stringify({ imported, duplicates, skipped, ...(warnings.length > 0 && { warnings }) })
      : describe(report, options.dryRun),
  )
}

export async function exportCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } })
  const questions = await withBank(exportQuestions)
  process.stdout.write(values.json ? questionsToJson(questions) : questionsToCsv(questions))
}
