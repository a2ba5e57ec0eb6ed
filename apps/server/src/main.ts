import { setFlagsFromString } from 'node:v8'
import { createAdminCommand } from './cli/admin.ts'
import { backupCommand, restoreCommand } from './cli/backup.ts'
import { doctorCommand } from './cli/doctor.ts'
import { verifyLedgerCommand } from './cli/ledger.ts'
import { exportCommand, importCommand } from './cli/questions.ts'
import { start } from './cli/start.ts'
import { supabaseImportCommand } from './cli/supabase.ts'
import { withoutSecrets } from './platform/log.ts'
import { OperatorError } from './platform/operator-error.ts'
import { toFailure } from './transport/failure.ts'

interface Command {
  name: string
  usage?: string
  run(args: string[]): Promise<void>
}

const COMMANDS: Command[] = [
  { name: 'start', run: start },
  {
    name: 'questions import',
    usage:
      'FILE [--pool prize|contest|practice] [--category NAME] [--keys text|letter|from-0|from-1] [--dry-run] [--json]',
    run: importCommand,
  },
  { name: 'questions export', usage: '[--json]', run: exportCommand },
  {
    name: 'supabase import',
    usage: 'SOURCE [--hold-above FRANCS] [--dry-run] [--json]',
    run: supabaseImportCommand,
  },
  { name: 'admin create', usage: '--email E', run: createAdminCommand },
  { name: 'ledger verify', run: verifyLedgerCommand },
  { name: 'backup', usage: 'FILE', run: backupCommand },
  { name: 'restore', usage: 'FILE', run: restoreCommand },
  { name: 'doctor', run: doctorCommand },
]

const USAGE = [
  'Usage:',
  ...COMMANDS.map(({ name, usage = '' }) => `  champion-quiz ${name} ${usage}`.trimEnd()),
].join('\n')

async function run(args: string[]): Promise<void> {
  if (args.includes('--help') || args[0] === 'help') return console.log(USAGE)
  const command = COMMANDS.find(({ name }) =>
    name.split(' ').every((word, index) => args[index] === word),
  )
  if (!command) throw new OperatorError(USAGE)
  await command.run(args.slice(command.name.split(' ').length))
}

function explain(error: unknown): string {
  const failure = toFailure(error)
  if (failure.status !== 500) return failure.message
  if (!(error instanceof Error)) return String(error)
  const isUsage = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS')
  return error instanceof OperatorError || isUsage
    ? error.message
    : withoutSecrets(error.stack ?? error.message)
}

// On a large machine, V8 lets the heap grow to four times its live size between collections.
setFlagsFromString('--heap-growing-percent=40')

try {
  await run(process.argv.slice(2))
} catch (error) {
  console.error(explain(error))
  process.exitCode = 1
}
