import type { Config } from './config.ts'
import type { Database } from './database/database.ts'
import { OperatorError } from './operator-error.ts'
import { newToken } from './secrets.ts'

export interface Installation {
  mode: string
  secret: string
}

/** Marks a new database with the mode that created it. Demo money never reaches production. */
export async function openInstallation(
  db: Database,
  config: Config,
  now: Date,
): Promise<Installation> {
  await db.installation.createMany({
    data: { mode: config.mode, secret: newToken(), createdAt: now },
    skipDuplicates: true,
  })
  const installation = await db.installation.findFirstOrThrow()
  if (config.mode === 'production' && installation.mode !== 'production') {
    throw new OperatorError(
      'Demo mode created this database, so it may hold play money and known passwords. Give production an empty database.',
    )
  }
  return installation
}
