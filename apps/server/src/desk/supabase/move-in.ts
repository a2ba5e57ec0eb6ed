import { setImmediate } from 'node:timers/promises'
import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { SkippedItem } from '../../bank/formats/question-draft.ts'
import { lockEvent } from '../../ledger/post.ts'
import type { Decider } from '../../platform/actor.ts'
import { inBatches } from '../../platform/batches.ts'
import { isDuplicateKey } from '../../platform/database/failures.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { auditAlone } from '../../site/audit/audit.service.ts'
import { assertUsable, findGaps } from './find-gaps.ts'
import { moveContent, type MovedContent } from './move-content.ts'
import type { OldSite } from './old-site.ts'
import {
  type Candidate,
  type ChangedBalance,
  findCandidates,
  type Plan,
  planPlayers,
} from './plan-players.ts'
import { writePlayers } from './write-players.ts'

export interface MoveOptions {
  dryRun: boolean
  holdAbove: number
  by: Pick<Decider, 'key' | 'name'>
  onProgress?: (done: number, total: number) => void
}

/** Every count is of what this run adds. */
export interface MoveReport extends MovedContent {
  sources: OldSite['sources']
  players: number
  /** Of those, the ones who already had an account here. */
  joined: number
  alreadyImported: number
  /** Spendable, held and in open withdrawals. */
  totalBalance: number
  totalHeld: number
  openWithdrawals: number
  held: { email: string; amount: number; reason: string }[]
  waitingWithdrawals: { email: string; amount: number; reason: string }[]
  /** Since an earlier run. Nothing is done about them. */
  changed: ChangedBalance[]
  skipped: SkippedItem[]
  cutShort: SkippedItem[]
}

const PLAYERS_PER_STEP = 250

function addTo(report: MoveReport, plan: Plan): void {
  report.alreadyImported += plan.alreadyImported
  report.changed.push(...plan.changed)
  report.skipped.push(...plan.skipped)
  for (const arrival of plan.arrivals) {
    const { email, credited, held, holdReason, remark, opened, waiting, isCompleting } = arrival
    report[isCompleting ? 'alreadyImported' : 'players']++
    if (arrival.userId && !isCompleting) report.joined++
    if (opened) report.openWithdrawals++
    report.totalBalance += credited + held
    report.totalHeld += held
    if (holdReason) report.held.push({ email, amount: held, reason: holdReason })
    if (remark)
      report.skipped.push({ where: `${arrival.profile?.where} (${email})`, reason: remark })
    for (const { amount, reason } of waiting)
      report.waitingWithdrawals.push({ email, amount, reason })
  }
}

/** A player comes over whole or not at all, so a run that stopped is simply started again. */
async function moveSome(
  deps: Deps,
  site: OldSite,
  candidates: Candidate[],
  holdAbove: number,
  triesLeft = 3,
): Promise<Plan> {
  try {
    return await inTransaction(deps, async (scope) => {
      await lockEvent(scope, 'old-site')
      await scope.db.user.updateMany({
        where: { email: { in: candidates.map(({ email }) => email) } },
        data: { version: { increment: 1 } },
      })
      const plan = await planPlayers(scope, site, candidates, holdAbove)
      await writePlayers(scope, site, plan.arrivals)
      return plan
    })
  } catch (error) {
    // One of them has just signed up here.
    if (!isDuplicateKey(error) || triesLeft === 1) throw error
    return moveSome(deps, site, candidates, holdAbove, triesLeft - 1)
  }
}

export async function moveIn(deps: Deps, site: OldSite, options: MoveOptions): Promise<MoveReport> {
  const { dryRun, holdAbove, by, onProgress } = options
  assertUsable(site)
  const gaps = findGaps(site)
  const { candidates, skipped } = findCandidates(site)
  if (!dryRun) {
    const summary = `Reprise de l’ancien site lancée : ${countOf(candidates.length, 'compte')}, seuil de ${formatFc(holdAbove)}`
    await auditAlone(deps, by, { action: 'oldSite.import', summary })
  }
  const content = await moveContent(deps, site, dryRun)
  const report: MoveReport = {
    players: 0,
    totalBalance: 0,
    held: [],
    ...content,
    skipped: [...skipped, ...gaps.skipped, ...site.skipped, ...content.skipped],
    cutShort: [...site.cutShort, ...gaps.cutShort],
    sources: site.sources,
    joined: 0,
    alreadyImported: 0,
    totalHeld: 0,
    openWithdrawals: 0,
    waitingWithdrawals: [],
    changed: [],
  }
  const steps = inBatches(candidates, PLAYERS_PER_STEP)
  for (const [index, step] of steps.entries()) {
    addTo(report, await (dryRun ? planPlayers : moveSome)(deps, site, step, holdAbove))
    onProgress?.(index + 1, steps.length)
    // The embedded database answers without ever letting another request in.
    await setImmediate()
  }
  return report
}
