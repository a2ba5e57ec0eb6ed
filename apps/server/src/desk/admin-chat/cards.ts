import { formatCdf } from '@champion/shared/money'
import { type Operator, OPERATOR_NAMES } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import type { DeskDeposit } from '../../money/deposits/deposit-queue.ts'
import { holderOf } from '../../money/withdrawals/settle-withdrawal.ts'
import type { DeskWithdrawal } from '../../money/withdrawals/withdrawal-queue.ts'
import type { Button } from '../../platform/telegram/buttons.ts'
import { markup } from '../../platform/telegram/html.ts'

const ACTIONS = [
  'claim',
  'release',
  'pay',
  'offered',
  'send',
  'reject',
  'credit',
  'refuse',
  'yes',
  'no',
  'confirm',
] as const
type Action = (typeof ACTIONS)[number]

export interface Press {
  action: Action
  id: string
  detail?: string
  seal?: string
}

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
const PRESS = new RegExp(`^desk:(${ACTIONS.join('|')}):(${UUID})(?::(-?\\d+))?(?::([0-9a-f]{6}))?$`)

export function readPress(data: string): Press | null {
  const [, action, id, detail, seal] = PRESS.exec(data) ?? []
  return id ? { action: action as Action, id, detail, seal } : null
}

export interface Card {
  html: string
  buttons: Button[][]
}

/** Callback data can be forged, so it names a step and never grants it. At most 64 bytes. */
export function actionButton(
  text: string,
  action: Action,
  id: string,
  ...details: (number | string)[]
): Button {
  return { text, data: ['desk', action, id, ...details].join(':') }
}

/** As Mobile Money menus want it. Telegram copies `<code>` with one tap. */
function numberLine(phone: string, operator: Operator | null): string {
  const wallet = operator ? OPERATOR_NAMES[operator] : 'opérateur non pris en charge'
  return markup`Numéro : <code>${phone.replace('+243', '0')}</code> (${wallet})`
}

export const flagLines = (flags: string[]): string[] => flags.map((flag) => markup`⚠️ ${flag}`)

function withdrawalState(withdrawal: DeskWithdrawal, hasPawapay: boolean): Card {
  const { id, status, adminName, reference, offeredReference, reason, provider } = withdrawal
  if (provider === 'pending')
    return { html: '📡 Confié à pawaPay : sa réponse est attendue', buttons: [] }
  const admin = provider === 'completed' ? 'pawaPay' : (adminName ?? '')
  const send =
    hasPawapay && provider !== 'doubtful' && !offeredReference
      ? [[actionButton('⚡ Payer par pawaPay', 'send', id)]]
      : []
  const offered = offeredReference
    ? [[actionButton(`✅ Payé, réf. ${offeredReference}`, 'offered', id)]]
    : []
  const reject = actionButton('❌ Rejeter', 'reject', id)
  switch (status) {
    case 'pending':
      return {
        html: '⏳ En attente',
        buttons: [[actionButton('✋ Prendre en charge', 'claim', id), reject], ...send],
      }
    case 'claimed':
      return {
        html: markup`✋ Pris en charge par ${admin}`,
        buttons: [
          ...offered,
          [actionButton('✅ Marquer payé', 'pay', id)],
          [actionButton('↩️ Libérer', 'release', id, holderOf(withdrawal)), reject],
        ],
      }
    case 'paid':
      return {
        html: markup`✅ Payé par ${admin}, référence <code>${reference ?? ''}</code>`,
        buttons: [],
      }
    case 'rejected':
      return { html: markup`❌ Rejeté par ${admin} : ${reason ?? ''}`, buttons: [] }
    case 'cancelled':
      return { html: '🚫 Annulé par le joueur', buttons: [] }
  }
}

export function withdrawalCard(withdrawal: DeskWithdrawal, hasPawapay: boolean): Card {
  const { amount, playerName, phone, operator, flags, createdAt } = withdrawal
  const state = withdrawalState(withdrawal, hasPawapay)
  const lines = [
    markup`<b>💸 Retrait de ${formatCdf(amount)}</b>`,
    markup`Joueur : ${playerName}`,
    numberLine(phone, operator),
    markup`Demandé le ${formatDateTime(createdAt)}`,
    ...flagLines(flags),
    '',
    state.html,
  ]
  return { html: lines.join('\n'), buttons: state.buttons }
}

function creditLine({ corrections, creditedAmount, decidedBy, reason }: DeskDeposit): string {
  const amount = formatCdf(creditedAmount ?? 0)
  if (corrections === 0) return markup`✅ ${amount} crédités par ${decidedBy ?? ''}`
  return creditedAmount
    ? markup`✏️ Corrigé à ${amount} : ${reason ?? ''}`
    : markup`↩️ Crédit annulé : ${reason ?? ''}`
}

function depositState(deposit: DeskDeposit): Card {
  const { id, status, decidedBy, reason } = deposit
  const admin = decidedBy ?? ''
  switch (status) {
    case 'pending':
      return {
        html: '⏳ À vérifier',
        buttons: [
          [actionButton('✅ Créditer', 'credit', id), actionButton('❌ Rejeter', 'refuse', id)],
        ],
      }
    case 'credited':
      return { html: creditLine(deposit), buttons: [] }
    case 'rejected':
      return { html: markup`❌ Rejeté par ${admin} : ${reason ?? ''}`, buttons: [] }
  }
}

const DEPOSIT_TITLES: Record<DeskDeposit['channel'], string> = {
  declared: 'Dépôt déclaré',
  sms: 'Dépôt d’un numéro confirmé',
  pawapay: 'Dépôt par pawaPay',
}

export function depositCard(deposit: DeskDeposit): Card {
  const { declaredAmount, playerName, phone, operator, transactionId, flags, createdAt } = deposit
  const state = depositState(deposit)
  const lines = [
    `<b>💰 ${DEPOSIT_TITLES[deposit.channel]}</b>`,
    markup`Joueur : ${playerName}`,
    numberLine(phone, operator),
    markup`Transaction : <code>${transactionId}</code>`,
    markup`Montant déclaré : ${declaredAmount ? formatCdf(declaredAmount) : 'non précisé'}`,
    markup`Déclaré le ${formatDateTime(createdAt)}`,
    ...flagLines(flags),
    '',
    state.html,
  ]
  return { html: lines.join('\n'), buttons: state.buttons }
}
