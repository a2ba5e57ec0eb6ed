import { DEFAULT_SETTINGS } from '@champion/shared/default-settings'
import { OPERATOR_NAMES, OPERATORS } from '@champion/shared/phone'
import { rewardFor } from '@champion/shared/rewards'
import { SETTING_LABELS } from '@champion/shared/setting-labels'
import type { Settings } from '@champion/shared/settings'
import { z } from 'zod'
import type { Admin } from '../../platform/actor.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { audit } from '../audit/audit.service.ts'

/** Only changed settings are stored, so a later release can add more with no migration. */
function withDefaults(changed: Partial<Settings>): Settings {
  const settings = { ...DEFAULT_SETTINGS, ...changed }
  // Until it is set, the ceiling leaves room for one play, however high the reward.
  if (changed.maxPrizesAtStake === undefined)
    settings.maxPrizesAtStake = Math.max(settings.maxPrizesAtStake ?? 0, lowestCeiling(settings))
  return settings
}

/** Values were checked when set. A rule that is stricter today must not take the site down. */
export const storedSettings = z.record(z.string(), z.unknown()).transform(withDefaults)

/** Under it, a trial or a paid play could never start. */
export function lowestCeiling(settings: Settings): number {
  const forTrial = (rewardFor(settings, true) * 100) / (settings.trialBudgetPercent || 100)
  return Math.max(settings.quizReward, Math.ceil(forTrial))
}

export async function readSettings({ db }: Scope): Promise<Settings> {
  return parseStored(
    storedSettings,
    (await db.installation.findFirstOrThrow({ select: { settings: true } })).settings,
  )
}

function inFrench(value: Settings[keyof Settings]): string {
  if (typeof value === 'boolean') return value ? 'oui' : 'non'
  if (typeof value !== 'object' || value === null) return String(value ?? '') || 'aucun'
  const names = Array.isArray(value)
    ? value
    : OPERATORS.flatMap((key) => value[key].map((name) => `${name} (${OPERATOR_NAMES[key]})`))
  return names.join(', ') || 'aucun'
}

/** Without it, a change that undoes another admin's could look like none and go unlogged. */
export async function lockSettings(scope: Tx): Promise<Settings> {
  await scope.db.$executeRaw`SELECT FROM installation FOR UPDATE`
  return readSettings(scope)
}

export async function changeSettings(
  scope: Tx,
  admin: Admin,
  changes: Partial<Settings>,
): Promise<Settings> {
  const before = await lockSettings(scope)
  await scope.db
    .$executeRaw`UPDATE installation SET settings = settings || ${JSON.stringify(changes)}::jsonb`
  const after = await readSettings(scope)
  const differences = (Object.keys(changes) as (keyof Settings)[])
    .map((name) => [SETTING_LABELS[name], inFrench(before[name]), inFrench(after[name])])
    .filter(([, from, to]) => from !== to)
    .map(([label, from, to]) => `${label} : ${from} → ${to}`)
  if (differences.length > 0) {
    const summary = `Réglages modifiés. ${differences.join(' ; ')}`
    await audit(scope, admin, { action: 'settings.update', summary })
  }
  return after
}
