import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { francsOrZeroField } from '@champion/shared/fields'
import { DEFAULT_HOLD_ABOVE } from '@champion/shared/old-site'
import type { SkippedItem } from '../bank/formats/question-draft.ts'
import { moveIn, type MoveReport } from '../desk/supabase/move-in.ts'
import type { OldSite } from '../desk/supabase/old-site.ts'
import { readOldDatabase } from '../desk/supabase/read-database.ts'
import { readExports } from '../desk/supabase/read-exports.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { showProgress } from './progress.ts'
import { withRuntime } from './runtime.ts'

const BY_COMMAND = { key: 'system:supabase-import', name: 'Commande « supabase import »' } as const
const LISTED = 50

async function readSource(source: string): Promise<OldSite> {
  if (/^postgres(ql)?:\/\//.test(source)) return readOldDatabase(source)
  const entries = await readdir(source, { withFileTypes: true }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new OperatorError(
        `SOURCE is neither a postgresql:// URL nor a folder that can be read (${code}).`,
      )
    },
  )
  const names = entries
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
  return readExports(names.sort().map((name) => ({ name, path: join(source, name) })))
}

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return []
  const more =
    lines.length > LISTED ? [`and ${lines.length - LISTED} more, which --json lists`] : []
  return [
    `${title} (${lines.length}):`,
    ...[...lines.slice(0, LISTED), ...more].map((line) => `  ${line}`),
  ]
}

function describe(report: MoveReport, isDryRun: boolean): string {
  const remark = ({ where, reason }: SkippedItem): string => `${where}: ${reason}`
  const sum = ({ email, amount, reason }: MoveReport['held'][number]): string =>
    `${email}, ${amount} FC: ${reason}`
  return [
    ...section(
      'Read',
      report.sources.map(({ name, table, rows }) => `${name}: ${rows} rows of ${table}`),
    ),
    ...section('Held', report.held.map(sum)),
    ...section('Withdrawals that wait for you', report.waitingWithdrawals.map(sum)),
    ...section(
      'Changed since their import, and left alone',
      report.changed.map(({ email, from, to }) => `${email}: ${from} → ${to}`),
    ),
    ...section('Skipped', report.skipped.map(remark)),
    ...section('MAY BE CUT SHORT', report.cutShort.map(remark)),
    `${isDryRun ? 'Would import' : 'Imported'} ${report.players} players, of whom ${report.joined} already had an account; ${report.alreadyImported} came earlier.`,
    `Owed: ${report.totalBalance} FC, of which ${report.totalHeld} held. Withdrawals opened: ${report.openWithdrawals}.`,
    `Practice questions: ${report.questions}, and ${report.takenOutOfPrizes} taken out of the money pools. Drafts: ${report.drafts}.`,
  ].join('\n')
}

export async function supabaseImportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'dry-run': { type: 'boolean', default: false },
      'hold-above': { type: 'string', default: String(DEFAULT_HOLD_ABOVE) },
      json: { type: 'boolean' },
    },
  })
  const [source] = positionals
  if (!source || positionals.length > 1)
    throw new OperatorError('Name one PostgreSQL URL or one folder: supabase import SOURCE')
  const holdAbove = francsOrZeroField.safeParse(values['hold-above']).data
  if (holdAbove === undefined)
    throw new OperatorError('--hold-above must be a whole number of francs.')
  const dryRun = values['dry-run']
  const site = await readSource(source)
  const options = { dryRun, holdAbove, by: BY_COMMAND, onProgress: showProgress }
  const report = await withRuntime(({ deps }) => moveIn(deps, site, options))
  console.log(values.json ? JSON.stringify(report) : describe(report, dryRun))
}
