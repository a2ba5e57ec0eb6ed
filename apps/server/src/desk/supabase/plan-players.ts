import { emailField } from '@champion/shared/fields'
import { formatFc, MAX_AMOUNT } from '@champion/shared/money'
import type { SkippedItem } from '../../bank/formats/question-draft.ts'
import { OPEN_WITHDRAWAL } from '../../money/withdrawals/request-withdrawal.ts'
import type { Scope } from '../../platform/deps.ts'
import { judgeBalance, type Judgement, type SortedRequests, sortRequests } from './judge-money.ts'
import {
  noActivity,
  type OldActivity,
  type OldProfile,
  type OldSite,
  type OldUser,
} from './old-site.ts'
import { lineOf } from './old-values.ts'

/** What one old player becomes. */
export interface Arrival extends Judgement, SortedRequests {
  user: OldUser
  email: string
  profile: OldProfile | undefined
  activity: OldActivity
  /** The account that they already have here. */
  userId: string | null
  /** They came earlier with no profile, and only their money is left to bring. */
  isCompleting: boolean
}

export interface ChangedBalance {
  email: string
  from: number
  to: number
}

export interface Plan {
  arrivals: Arrival[]
  alreadyImported: number
  changed: ChangedBalance[]
  skipped: SkippedItem[]
}

export interface Candidate {
  user: OldUser
  email: string
}

function leftOut(site: OldSite, { id, where, email }: OldUser, reason: string): SkippedItem {
  const balance = Math.min(Math.floor(site.profiles.get(id)?.balance ?? 0), MAX_AMOUNT)
  return {
    where: email ? `${where} (${lineOf(email, 100)})` : where,
    reason: balance > 0 ? `${reason} Son solde de ${formatFc(balance)} n’est pas repris.` : reason,
  }
}

/** Those who can come over, as far as the exports alone tell. */
export function findCandidates(site: OldSite): { candidates: Candidate[]; skipped: SkippedItem[] } {
  const candidates = new Map<string, Candidate>()
  const skipped: SkippedItem[] = []
  const confirmedFirst = [...site.users.values()].sort(
    (a, b) => Number(b.isConfirmed) - Number(a.isConfirmed),
  )
  for (const user of confirmedFirst) {
    const email = emailField.safeParse(user.email).data
    if (user.isDeleted) skipped.push(leftOut(site, user, 'Ce compte a été supprimé.'))
    else if (!email) skipped.push(leftOut(site, user, 'Ce compte n’a pas d’adresse e-mail valide.'))
    else if (candidates.has(email))
      skipped.push(leftOut(site, user, 'Un autre ancien compte a la même adresse.'))
    else candidates.set(email, { user, email })
  }
  return { candidates: [...candidates.values()], skipped }
}

/** It only reads, so the dry run and the move decide alike. */
export async function planPlayers(
  { db }: Scope,
  site: OldSite,
  candidates: Candidate[],
  holdAbove: number,
): Promise<Plan> {
  const earlier = await db.oldAccount.findMany({
    where: { oldId: { in: candidates.map(({ user }) => user.id) } },
    select: { oldId: true, oldBalance: true, userId: true },
  })
  const accounts = await db.user.findMany({
    where: { email: { in: candidates.map(({ email }) => email) } },
    select: {
      id: true,
      email: true,
      withdrawals: { where: OPEN_WITHDRAWAL, select: { id: true } },
    },
  })
  const earlierOf = new Map(earlier.map((row) => [row.oldId, row]))
  const accountOf = new Map(accounts.map((account) => [account.email, account]))

  const plan: Plan = { arrivals: [], alreadyImported: 0, changed: [], skipped: [] }
  for (const { user, email } of candidates) {
    const profile = site.profiles.get(user.id)
    const known = earlierOf.get(user.id)
    const account = accountOf.get(email)
    const isCompleting =
      Boolean(profile) && known?.oldBalance === null && known.userId === account?.id
    if (known && !isCompleting) {
      plan.alreadyImported++
      const [from, to] = [known.oldBalance ?? 0, writtenBalance(profile)]
      if (to !== null && to !== from) plan.changed.push({ email, from, to })
    } else if (account && !known && !user.isConfirmed) {
      const reason =
        'Cette adresse a déjà un compte ici, et l’ancien site ne l’avait pas confirmée.'
      plan.skipped.push(leftOut(site, user, reason))
    } else {
      const activity = site.activity.get(user.id) ?? noActivity()
      const judgement = judgeBalance(profile, activity, holdAbove)
      const pending = profile ? activity.pending : []
      plan.arrivals.push({
        ...judgement,
        ...sortRequests(pending, judgement.credited, Boolean(account?.withdrawals.length)),
        user,
        email,
        profile,
        activity,
        userId: account?.id ?? null,
        isCompleting,
      })
    }
  }
  return plan
}

export function writtenBalance(profile: OldProfile | undefined): number | null {
  return profile ? (Number.isFinite(profile.balance) ? profile.balance : 0) : null
}
