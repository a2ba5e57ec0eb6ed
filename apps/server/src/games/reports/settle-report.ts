import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { retireQuestion } from '../../bank/questions/edit-questions.ts'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { isPosted, post } from '../../ledger/post.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Play } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { playEntry } from '../engine/play-entries.ts'
import { sheetOf } from '../engine/play.row.ts'
import { redressOf } from '../modes.ts'
import { acceptChoice } from './accept-choice.ts'

export interface Ruling {
  id: string
  /** `acceptChoice` upholds the report and also counts the player's choice as right. */
  decision: 'dismiss' | 'uphold' | 'acceptChoice'
  retire?: boolean
}

const ALREADY_REFUNDED = 'Cette partie vous a déjà été remboursée.'

/** A play refunded for an outage or a cancelled contest earns nothing, whatever is reported. */
async function isVoid(scope: Scope, play: Play): Promise<boolean> {
  return play.status === 'refunded' || redressOf(play).isVoid(scope, play.id)
}

/** A play earns its win or its stake back, never both, in whatever order its reports are settled. */
async function retakeStake(scope: Tx, { id, userId, fee, prize, isTrial }: Play): Promise<void> {
  const description = 'Remboursement remplacé par le gain'
  await post(scope, {
    ...playEntry('restake', { id, userId }),
    type: 'refund',
    amount: -Math.min(fee, prize),
    description,
  })
  if (!isTrial) return
  await scope.db.user.updateMany({
    where: { id: userId, freeQuizzesLeft: { gt: 0 } },
    data: { freeQuizzesLeft: { decrement: 1 }, trialsUsed: { increment: 1 } },
  })
}

async function payWin(scope: Tx, play: Play): Promise<string> {
  const { id, prize } = play
  const redress = redressOf(play)
  await post(scope, {
    ...playEntry('reward', play),
    type: redress.winEntryType,
    amount: prize,
    description: 'Récompense accordée après signalement',
  })
  if (await isPosted(scope, playEntry('refund', play).key)) await retakeStake(scope, play)
  await scope.db.play.update({
    where: { id },
    data: { reward: prize, rewardedAt: scope.clock.now() },
  })
  await redress.recordWin(scope, id, prize)
  return `Votre réponse est acceptée : vous gagnez ${formatFc(prize)}.`
}

async function giveBackStake(scope: Tx, { id, userId, fee, isTrial }: Play): Promise<string> {
  const description = isTrial
    ? 'Essai gratuit rendu après signalement'
    : 'Remboursement après signalement'
  await post(scope, {
    ...playEntry('refund', { id, userId }),
    type: 'refund',
    amount: fee,
    description,
  })
  if (!isTrial) return `Votre mise de ${formatFc(fee)} vous est rendue.`
  await scope.db.user.update({
    where: { id: userId },
    data: { freeQuizzesLeft: { increment: 1 }, trialsUsed: { decrement: 1 } },
  })
  return 'Votre essai gratuit vous est rendu.'
}

/** The daily budget counts such a win and never blocks it. Returns what to tell the player. */
async function makeGood(
  scope: Tx,
  play: Play,
  position: number,
  isChoiceAccepted: boolean,
): Promise<string> {
  if (await isPosted(scope, playEntry('reward', play).key))
    return 'Cette partie vous a déjà rapporté son gain.'
  if (await isVoid(scope, play)) return ALREADY_REFUNDED
  const score = isChoiceAccepted ? await acceptChoice(scope, play, position) : play.score
  const { length } = sheetOf(play).questions
  const prize = await redressOf(play).prizeAt(scope, play, score)
  if (prize > 0) return payWin(scope, { ...play, prize })
  const rescored =
    score > play.score
      ? `Votre réponse est acceptée : votre score passe à ${score}/${length}. `
      : ''
  const isRefunded = await isPosted(scope, playEntry('refund', play).key)
  return rescored + (isRefunded ? ALREADY_REFUNDED : await giveBackStake(scope, play))
}

export function settleReport(
  deps: Deps,
  admin: Admin,
  { id, decision, retire }: Ruling,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const report = await lockOwnerOf(scope, () =>
      scope.db.questionReport.findUnique({ where: { id }, include: { play: true } }),
    )
    assertNotOwnMoney(admin, report.userId)
    if (report.status !== 'open') throw new AppError('ALREADY_SETTLED')
    const isUpheld = decision !== 'dismiss'
    const isChoiceAccepted = decision === 'acceptChoice'
    const outcome = isUpheld
      ? `Signalement retenu, merci ! ${await makeGood(scope, report.play, report.position, isChoiceAccepted)}`
      : 'Après vérification, la question et sa réponse sont maintenues.'
    await scope.db.questionReport.update({
      where: { id },
      data: { status: isUpheld ? 'upheld' : 'dismissed', isChoiceAccepted, outcome },
    })
    if (retire) await retireQuestion(scope, admin, report.questionId, true)
    await audit(scope, admin, {
      action: 'report.settle',
      targetId: id,
      summary: `Signalement traité. Réponse au joueur : ${outcome}`,
    })
    await notify(scope, report.userId, {
      title: 'Votre signalement a été examiné',
      text: outcome,
    })
  })
}
