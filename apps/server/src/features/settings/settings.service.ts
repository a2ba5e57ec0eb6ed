import { DEFAULT_SETTINGS } from '@champion/shared/default-settings'
import type { Settings } from '@champion/shared/settings'
import type { Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../audit/audit.service.ts'

/** Only changed settings are stored, so a later release can add more with no migration. */
export function withDefaults(stored: unknown): Settings {
  return { ...DEFAULT_SETTINGS, ...(stored as Partial<Settings>) }
}

export async function readSettings({ db }: Scope): Promise<Settings> {
  return withDefaults(
    (await db.installation.findFirstOrThrow({ select: { settings: true } })).settings,
  )
}

export function updateSettings(
  deps: Deps,
  admin: Admin,
  changes: Partial<Settings>,
): Promise<Settings> {
  return inTransaction(deps, async (scope) => {
    const before = await readSettings(scope)
    await scope.db
      .$executeRaw`UPDATE installation SET settings = settings || ${JSON.stringify(changes)}::jsonb`
    const after = await readSettings(scope)
    const differences = (Object.keys(changes) as (keyof Settings)[])
      .map((name) => [name, JSON.stringify(before[name]), JSON.stringify(after[name])])
      .filter(([, from, to]) => from !== to)
      .map(([name, from, to]) => `${name} : ${from} → ${to}`)
    if (differences.length > 0) {
      const summary = `Réglages modifiés. ${differences.join(' ; ')}`
      await audit(scope, admin, { action: 'settings.update', summary })
    }
    return after
  })
}
