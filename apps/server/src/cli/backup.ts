import { parseArgs } from 'node:util'
import type pg from 'pg'
import { LEDGER_REPORT_SQL, ledgerReportRow } from '../ledger/verify.ts'
import { createBackup } from '../platform/backup/create-backup.ts'
import { restoreBackup } from '../platform/backup/restore-backup.ts'
import { loadConfig } from '../platform/config.ts'
import { reachDatabase } from '../platform/database/database.ts'
import { parseStored } from '../platform/database/rows.ts'
import { createLog } from '../platform/log.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { withRuntime } from './runtime.ts'

function fileArgument(command: string, args: string[]): string {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals
  if (!file || others.length > 0) throw new OperatorError(`Name one file: ${command} FILE`)
  return file
}

export async function assertLedgerIsRight(client: pg.ClientBase): Promise<void> {
  // Only this connection sees the rows before they commit.
  const { rows } = await client.query<object>(LEDGER_REPORT_SQL.text)
  const { problems } = parseStored(ledgerReportRow, rows[0])
  if (problems.length > 0) {
    throw new OperatorError(
      `The ledger in this backup is wrong, so nothing was restored:\n- ${problems.join('\n- ')}`,
    )
  }
}

export async function backupCommand(args: string[]): Promise<void> {
  const file = fileArgument('backup', args)
  const rows = await withRuntime(({ connection, deps }) =>
    createBackup(connection.pool, file, deps.clock.now()),
  )
  console.log(`Saved ${rows} rows in ${file}. It holds personal data and secrets: keep it private.`)
}

/** Unlike the other commands, it neither migrates nor marks a database that it may refuse. */
export async function restoreCommand(args: string[]): Promise<void> {
  const file = fileArgument('restore', args)
  const config = loadConfig()
  const connection = await reachDatabase(config, createLog(config.logLevel))
  try {
    const { rows, createdAt } = await restoreBackup(connection.pool, file, {
      mode: config.mode,
      verify: assertLedgerIsRight,
    })
    console.log(`Restored ${rows} rows, as they were at ${createdAt}. The ledger is right.`)
  } finally {
    await connection.close()
  }
}
