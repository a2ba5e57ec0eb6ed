import { AppError } from '@champion/shared/errors'
import { amountField, reasonField, referenceField } from '@champion/shared/fields'
import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { ofName } from '@champion/shared/text'
import type { CardSubject } from '../../money/cards/refresh-card.ts'
import { rejectDeposit } from '../../money/deposits/decide-deposit.ts'
import { type DeskDeposit, readDeskDeposits } from '../../money/deposits/deposit-queue.ts'
import { sendPayout } from '../../money/pawapay/send-payout.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { findReferenceUse } from '../../money/withdrawals/reference-use.ts'
import {
  assertOpenTo,
  markWithdrawalPaid,
  rejectWithdrawal,
} from '../../money/withdrawals/settle-withdrawal.ts'
import {
  type DeskWithdrawal,
  readDeskWithdrawals,
} from '../../money/withdrawals/withdrawal-queue.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Deps } from '../../platform/deps.ts'
import { markup } from '../../platform/telegram/html.ts'
import { approveDeposit } from '../../shop/checkout/approve-deposit.ts'

/** What an answer would do, to show before it does it. */
export interface Proposal {
  html: string
  warnings: string[]
  /** The ids of the alerts that confirming sets aside. */
  overrules?: string[]
  yes: string
  /** Returns what was done. It never says that the player was told, which is not known yet. */
  apply(): Promise<string>
}

export interface Decision {
  /** Completes « répondez à ce message avec… ». */
  wanted: string
  propose(answer: string): Proposal | Promise<Proposal>
}

/** Throws the reason why this admin cannot take that decision now. */
type OpenDecision = (deps: Deps, admin: Admin, id: string) => Promise<Decision>

async function openWithdrawal(deps: Deps, admin: Admin, id: string): Promise<DeskWithdrawal> {
  const [withdrawal] = await readDeskWithdrawals(deps, { where: { id } })
  if (!withdrawal) throw new AppError('NOT_FOUND')
  assertNotOwnMoney(admin, withdrawal.userId)
  if (withdrawal.provider === 'pending') throw new AppError('PROVIDER_PENDING')
  assertOpenTo(admin, withdrawal)
  return withdrawal
}

async function pendingDeposit(deps: Deps, id: string): Promise<DeskDeposit> {
  const [deposit] = await readDeskDeposits(deps, { where: { id } })
  if (!deposit) throw new AppError('NOT_FOUND')
  if (deposit.status !== 'pending') throw new AppError('ALREADY_SETTLED')
  return deposit
}

const pay: OpenDecision = async (deps, admin, id) => {
  const { status, amount, playerName } = await openWithdrawal(deps, admin, id)
  if (status !== 'claimed') throw new AppError('WITHDRAWAL_NOT_CLAIMED')
  const what = `${formatCdf(amount)} pour ${playerName}`
  return {
    wanted: `la référence du transfert de ${what}`,
    async propose(answer) {
      const reference = referenceField.parse(answer)
      const use = await findReferenceUse(deps, reference, id)
      return {
        html: markup`Marquer payé le retrait de ${what}, avec la référence <code>${reference}</code> ? C’est définitif.`,
        warnings: [
          ...(use ? [use.warning] : []),
          ...(/\d/.test(reference) ? [] : ['Cette référence ne contient aucun chiffre.']),
        ],
        yes: 'Oui, il est payé',
        async apply() {
          await markWithdrawalPaid(deps, admin, { id, reference })
          return `✅ Retrait de ${what} marqué payé, référence ${reference}.`
        },
      }
    },
  }
}

const send: OpenDecision = async (deps, admin, id) => {
  const { amount, playerName, phone, flags } = await openWithdrawal(deps, admin, id)
  const what = `${formatCdf(amount)} pour ${playerName}`
  return {
    wanted: `votre accord pour envoyer ${what}`,
    propose: () => ({
      html: markup`Envoyer ${what} au ${formatPhone(phone)}, par pawaPay ? C’est définitif.`,
      warnings: flags,
      yes: 'Oui, envoyer',
      async apply() {
        await sendPayout(deps, admin, id)
        return `📡 Retrait de ${what} confié à pawaPay. Sa fiche dira s’il est payé.`
      },
    }),
  }
}

const reject: OpenDecision = async (deps, admin, id) => {
  const { status, amount, playerName } = await openWithdrawal(deps, admin, id)
  const what = `${formatCdf(amount)} pour ${playerName}`
  return {
    wanted: `le motif du rejet du retrait de ${what}`,
    propose(answer) {
      const reason = reasonField.parse(answer)
      return {
        html: markup`Rejeter le retrait de ${what}, avec le motif « ${reason} » ? Le montant retourne dans son portefeuille.`,
        warnings:
          status === 'claimed'
            ? ['Ce retrait est pris en charge : vérifiez que l’argent n’est pas parti.']
            : [],
        yes: 'Oui, rejeter',
        async apply() {
          await rejectWithdrawal(deps, admin, { id, reason })
          return `❌ Retrait de ${what} rejeté. Le montant est de retour dans son portefeuille.`
        },
      }
    },
  }
}

const credit: OpenDecision = async (deps, admin, id) => {
  const deposit = await pendingDeposit(deps, id)
  const { playerName, transactionId, declaredAmount, flags, mentionIds } = deposit
  assertNotOwnMoney(admin, deposit.userId)
  if (deposit.isReversed) throw new AppError('REVERSED_NOT_FROM_CHAT')
  return {
    wanted: `le montant en francs que montre votre relevé pour la transaction ${transactionId}`,
    propose(answer) {
      const amount = amountField.parse(answer)
      const difference =
        declaredAmount && declaredAmount !== amount
          ? [`Le joueur a déclaré ${formatCdf(declaredAmount)}, et non ${formatCdf(amount)}.`]
          : []
      return {
        html: markup`Créditer <b>${formatCdf(amount)}</b> à ${playerName}, pour la transaction <code>${transactionId}</code> ?`,
        warnings: [...difference, ...flags],
        overrules: mentionIds,
        yes: `Oui, créditer ${formatCdf(amount)}`,
        async apply() {
          await approveDeposit(deps, admin, { id, amount, despite: mentionIds })
          return `✅ ${formatCdf(amount)} crédités à ${playerName}, pour la transaction ${transactionId}.`
        },
      }
    },
  }
}

const refuse: OpenDecision = async (deps, admin, id) => {
  const { playerName, transactionId } = await pendingDeposit(deps, id)
  return {
    wanted: `le motif du rejet pour la transaction ${transactionId}`,
    propose(answer) {
      const reason = reasonField.parse(answer)
      return {
        html: markup`Rejeter le dépôt ${ofName(playerName)} (transaction <code>${transactionId}</code>), avec le motif « ${reason} » ?`,
        warnings: [],
        yes: 'Oui, rejeter',
        async apply() {
          await rejectDeposit(deps, admin, { id, reason })
          return `❌ Dépôt ${ofName(playerName)} rejeté (transaction ${transactionId}).`
        },
      }
    },
  }
}

/** All that cannot be undone from the chat. Each is asked for, shown back, then confirmed. */
export const DECISIONS = { pay, send, reject, credit, refuse }
export type DecisionName = keyof typeof DECISIONS

export const subjectOf = (name: DecisionName): CardSubject =>
  name === 'credit' || name === 'refuse' ? 'deposit' : 'withdrawal'
