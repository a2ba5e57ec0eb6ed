import { parseArgs } from 'node:util'
import { SECOND } from '@champion/shared/time'
import { createTransport } from 'nodemailer'
import { type Config, loadConfig } from '../platform/config.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { examineBot } from './doctor-bot.ts'
import { examine, type Finding, type Verdict } from './doctor-finding.ts'
import { withRuntime } from './runtime.ts'

const SMTP_TIMEOUT_MS = 10 * SECOND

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

/** Connects and signs in, without sending a mail. */
async function checkSmtp({ smtpUrl }: Config): Promise<Verdict> {
  if (!smtpUrl) return { state: 'SMTP_URL is not set, so mails are printed on standard output' }
  await createTransport({
    url: smtpUrl,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  }).verify()
  return { state: 'the mail server accepts the connection' }
}

/** Prints what is right, then throws what is wrong, each problem with its fix. */
export async function runDoctor(config: Config, print: (line: string) => void): Promise<void> {
  const findings: Finding[] = [
    { subject: 'Settings', state: `valid, in ${config.mode} mode` },
    await examine(
      'Database',
      () => checkDatabase(config),
      config.databaseUrl
        ? 'Check that PostgreSQL is running, and the host, user, password and database in DATABASE_URL.'
        : 'Stop the server while doctor runs, and check that DATA_DIR can be written to.',
    ),
    await examine(
      'SMTP',
      () => checkSmtp(config),
      'Check the host, port, user and password in SMTP_URL: smtps:// for port 465, smtp:// for 587.',
    ),
    ...(await examineBot(config)),
  ]
  const problems = []
  for (const { subject, state, fix } of findings) {
    if (fix) problems.push(`FAIL  ${subject}: ${state}\n      Fix: ${fix}`)
    else print(`ok    ${subject}: ${state}`)
  }
  if (problems.length > 0) throw new OperatorError(problems.join('\n'))
}

export async function doctorCommand(args: string[]): Promise<void> {
  parseArgs({ args })
  await runDoctor(loadConfig(), console.log)
}
