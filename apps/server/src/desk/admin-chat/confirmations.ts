import { AppError, isAppError } from '@champion/shared/errors'
import type { Admin } from '../../platform/actor.ts'
import { sha256 } from '../../platform/secrets.ts'
import { escapeHtml } from '../../platform/telegram/html.ts'
import { type BotContext, say, sayInstead } from '../../transport/bot-context.ts'
import { actionButton, flagLines } from './cards.ts'
import { type DecisionName, DECISIONS, type Proposal } from './decisions.ts'

export interface Answer {
  action: DecisionName
  subjectId: string
  answer: string
  /** The message that carried it, by which its buttons find it again. */
  messageId: number
}

const CANCELLED = '↩️ Saisie annulée : elle n’a rien modifié.'

/** Goes in the button, so that a press confirms only the warnings that stood above it. */
const sealOf = ({ warnings, overrules = [] }: Proposal): string =>
  sha256([...warnings, ...overrules.toSorted()].join('\n')).slice(0, 6)

/** One admin's questions and answers about one deposit or withdrawal. */
function ownRows(
  { from }: BotContext,
  subjectId: string,
): { adminTelegramId: string; subjectId: string } {
  return { adminTelegramId: String(from?.id), subjectId }
}

async function readProposal(ctx: BotContext, admin: Admin, given: Answer): Promise<Proposal> {
  return (await DECISIONS[given.action](ctx.deps, admin, given.subjectId)).propose(given.answer)
}

function show(
  ctx: BotContext,
  { subjectId, messageId }: Answer,
  proposal: Proposal,
  send = sayInstead,
): void {
  send(ctx, [proposal.html, ...flagLines(proposal.warnings)].join('\n'), [
    [actionButton(`✅ ${proposal.yes}`, 'yes', subjectId, messageId, sealOf(proposal))],
    [actionButton('Annuler', 'no', subjectId)],
  ])
}

/** It replaces this admin's earlier answers on that subject. */
async function store(ctx: BotContext, given: Answer): Promise<void> {
  const { db, clock } = ctx.deps
  const own = ownRows(ctx, given.subjectId)
  await db.botPrompt.updateMany({
    where: { ...own, outcome: null, answer: { not: null }, messageId: { lt: given.messageId } },
    data: { outcome: 'cancelled' },
  })
  await db.botPrompt.createMany({
    data: { ...own, ...given, chatId: String(ctx.chat?.id), createdAt: clock.now() },
    skipDuplicates: true,
  })
}

/** Shows an answer back, with buttons to confirm or cancel it. */
export async function askToConfirm(ctx: BotContext, admin: Admin, given: Answer): Promise<void> {
  const proposal = await readProposal(ctx, admin, given)
  await store(ctx, given)
  show(ctx, given, proposal)
}

/** The same, for a card's button that needs nothing typed. The card stays as it is. */
export async function confirmButton(
  ctx: BotContext,
  admin: Admin,
  pressed: Omit<Answer, 'messageId'>,
): Promise<string> {
  // No message carries this answer, so it is filed under a number that none can have.
  const given = { ...pressed, messageId: -1 - (ctx.update.update_id % 2 ** 30) }
  const proposal = await readProposal(ctx, admin, given)
  await store(ctx, given)
  show(ctx, given, proposal, say)
  return 'Confirmez dans le message du bot.'
}

/** Returns the text that answers the press. */
export async function confirm(
  ctx: BotContext,
  admin: Admin,
  subjectId: string,
  { messageId, seal }: { messageId: number; seal?: string },
): Promise<string> {
  const { botPrompt } = ctx.deps.db
  const where = { ...ownRows(ctx, subjectId), messageId }
  const row = Math.abs(messageId) < 2 ** 31 ? await botPrompt.findFirst({ where }) : null
  if (!row?.answer) throw new AppError('CONFIRMATION_NOT_YOURS')
  if (row.outcome === 'cancelled') throw new AppError('CONFIRMATION_CLOSED')
  const given = { action: row.action as DecisionName, subjectId, messageId, answer: row.answer }
  const proposal = await readProposal(ctx, admin, given)
  if (sealOf(proposal) !== seal) {
    show(ctx, given, proposal)
    return 'Rien n’est fait : la situation a changé. Relisez le message avant de confirmer.'
  }

  // Of a confirmation and a cancellation pressed together, only one gets this row.
  const { count } = await botPrompt.updateMany({
    where: { ...where, OR: [{ outcome: null }, { outcome: 'confirmed' }] },
    data: { outcome: 'confirmed' },
  })
  if (count === 0) throw new AppError('CONFIRMATION_CLOSED')
  const done = await proposal.apply().catch(async (error: unknown) => {
    if (isAppError(error)) await botPrompt.updateMany({ where, data: { outcome: null } })
    throw error
  })
  sayInstead(ctx, escapeHtml(done))
  return 'C’est fait.'
}

/** A button that earlier releases left in chats, which carries its amount and stood under no warning. */
export async function confirmBareAmount(
  ctx: BotContext,
  admin: Admin,
  subjectId: string,
  answer = '',
): Promise<string> {
  const messageId = ctx.msgId ?? 0
  const given = { action: 'credit' as const, subjectId, answer, messageId }
  const proposal = await readProposal(ctx, admin, given)
  await store(ctx, given)
  return confirm(ctx, admin, subjectId, {
    messageId,
    seal: sealOf({ ...proposal, warnings: [], overrules: [] }),
  })
}

/** Closes this admin's questions and answers on a subject. */
export async function cancel(ctx: BotContext, subjectId: string): Promise<void> {
  const { botPrompt } = ctx.deps.db
  const own = ownRows(ctx, subjectId)
  await botPrompt.updateMany({ where: { ...own, outcome: null }, data: { outcome: 'cancelled' } })
  const rows = await botPrompt.findMany({ where: own, select: { outcome: true } })
  if (rows.some(({ outcome }) => outcome === 'confirmed')) throw new AppError('ALREADY_SETTLED')
  if (!ctx.callbackQuery) return say(ctx, CANCELLED)
  if (rows.length === 0) throw new AppError('CONFIRMATION_NOT_YOURS')
  sayInstead(ctx, CANCELLED)
}
