import { parseArgs } from 'node:util'
import { type Config, loadConfig } from '../platform/config.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { examineBot } from './doctor-bot.ts'
import { examine, type Finding, type Verdict } from './doctor-finding.ts'
import { examineMail } from './doctor-mail.ts'
import { examinePayments } from './doctor-payments.ts'
import { examinePooler } from './doctor-pooler.ts'
import { withRuntime } from './runtime.ts'

function checkDatabase(config: Config): Promise<Verdict> {
  const engine = config.databaseUrl ? 'PostgreSQL' : `embedded in ${config.dataDir}`
  return withRuntime(
    async ({ installation }) =>
      installation.mode === config.mode
        ? { state: `${engine}, migrated` }
        : { state: 'this is a production database, and MODE is demo', fix: 'Set MODE=production.' },
    config,
  )
}

/** Prints what is right, then throws what is wrong, each problem with its fix. */
export async function runDoctor(config: Config, print: (line: string) => void): Promise<void> {
  const findings: Finding[] = [
    { subject: 'Settings', state: `valid, in ${config.mode} mode` },
    await examine(
      'Database',
      () => checkDatabase(config),
      config.databaseUrl
        ? `Check that PostgreSQL is running, and the host, user, password and database in ${config.directDatabaseUrl ? 'DIRECT_DATABASE_URL' : 'DATABASE_URL'}.`
        : 'Stop the server while doctor runs, and check that DATA_DIR can be written to.',
    ),
    ...(await examinePooler(config)),
    await examineMail(config),
    ...(await examineBot(config)),
    ...(await examinePayments(config)),
  ]
  const problems = []
  for (const { subject, state, fix, advice } of findings) {
    if (fix) problems.push(`FAIL  ${subject}: ${state}\n      Fix: ${fix}`)
    else print(`ok    ${subject}: ${state}`)
    if (advice) print(`note  ${subject}: ${advice}`)
  }
  if (problems.length > 0) throw new OperatorError(problems.join('\n'))
}

export async function doctorCommand(args: string[]): Promise<void> {
  parseArgs({ args })
  await runDoctor(loadConfig(), console.log)
}
