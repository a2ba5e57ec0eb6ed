import { type Config, loadConfig } from '../platform/config.ts'
import { type Connection, lanesOf, openDatabase } from '../platform/database/database.ts'
import type { Deadlines } from '../platform/database/postgres.ts'
import type { Deps } from '../platform/deps.ts'
import { type Installation, openInstallation } from '../platform/installation.ts'
import { createLog } from '../platform/log.ts'
import { createMailer } from '../platform/mailer.ts'
import { secureRandom } from '../platform/random.ts'
import { createTelegram } from '../platform/telegram/client.ts'

export interface Runtime {
  deps: Deps
  connection: Connection
  installation: Installation
}

/** Builds the real dependencies on a migrated database, and closes them once `work` ends. */
export async function withRuntime<Result>(
  work: (runtime: Runtime) => Promise<Result>,
  config: Config = loadConfig(),
  deadlines?: Deadlines,
): Promise<Result> {
  const log = createLog(config.logLevel)
  const connection = await openDatabase(config, log, deadlines)
  try {
    const clock = { now: () => new Date() }
    const installation = await openInstallation(connection.db, config, clock.now())
    const deps: Deps = {
      ...lanesOf(connection),
      clock,
      config,
      log,
      random: secureRandom,
      mailer: createMailer(config),
      postPush: fetch,
      telegram: config.bot && createTelegram(config.bot),
      secret: installation.secret,
    }
    return await work({ deps, connection, installation })
  } finally {
    await connection.close()
  }
}
