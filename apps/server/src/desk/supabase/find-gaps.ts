import type { SkippedItem } from '../../bank/formats/question-draft.ts'
import { quote, unreadable } from '../../platform/files/unreadable.ts'
import { OLD_TABLES, type OldSite, type OldTable } from './old-site.ts'

/** Refuses a source that lacks one of the two tables that the move needs. */
export function assertUsable({ sources, skipped }: OldSite): void {
  const missing = (['users', 'profiles'] as const).filter((table) =>
    sources.every((source) => source.table !== table),
  )
  if (missing.length === 0) return
  const unread = skipped.find(({ where }) => sources.every(({ name }) => !where.startsWith(name)))
  throw unreadable(
    `Il manque : ${missing.map((table) => OLD_TABLES[table]).join(' et ')}. Les comptes et les profils sont indispensables.${unread ? ` ${quote(unread.where)} n’a pas été lu. ${unread.reason}` : ''}`,
  )
}

/** Rows that point at nothing, which is what an export cut short looks like from the others. */
export function findGaps(site: OldSite): { cutShort: SkippedItem[]; skipped: SkippedItem[] } {
  const { users, profiles, activity, sources } = site
  const orphans = [...profiles].filter(([id]) => !users.has(id))
  const withoutProfile = [...users.values()].filter(
    ({ id, isDeleted }) => !isDeleted && !profiles.has(id),
  ).length
  const strangers = [...activity.keys()].filter((id) => !users.has(id) && !profiles.has(id)).length
  const has = (table: OldTable): boolean => sources.some((source) => source.table === table)
  const signs: [isSeen: boolean, table: OldTable, reason: string][] = [
    [orphans.length > 0, 'users', `Profils sans compte : ${orphans.length}.`],
    [
      strangers > 0,
      'users',
      `Joueurs inconnus parmi les transactions et les retraits : ${strangers}.`,
    ],
    [
      withoutProfile > 0,
      'profiles',
      `Comptes sans profil : ${withoutProfile}. Ils arrivent sans solde ; un export complet l’apportera.`,
    ],
    [
      !has('transactions'),
      'transactions',
      'Cette table manque : tous les soldes seront mis en vérification.',
    ],
    [
      !has('withdrawal_requests'),
      'withdrawal_requests',
      'Cette table manque : les retraits déjà payés ne seront pas déduits.',
    ],
  ]
  return {
    cutShort: signs.flatMap(([isSeen, table, reason]) =>
      isSeen ? { where: OLD_TABLES[table], reason } : [],
    ),
    skipped: orphans.map(([, { where, balance }]) => ({
      where,
      reason: `Ce profil n’a pas de compte.${balance >= 1 ? ` Son solde (${balance}) n’est pas repris.` : ''}`,
    })),
  }
}
