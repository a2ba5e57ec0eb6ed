import { readDeskDeposits } from '../../money/deposits/deposit-queue.ts'
import { readDeskWithdrawals } from '../../money/withdrawals/withdrawal-queue.ts'
import type { Deps } from '../../platform/deps.ts'
import type { ChatMessage } from '../../platform/outbox/message.ts'
import { AS_HTML, editMessage, postMessage, requireTelegram } from '../../platform/telegram/send.ts'
import { type Card, depositCard, withdrawalCard } from './cards.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    prompt: { html: string; adminTelegramId: string; action: string; subjectId: string }
  }
}

type CardMessage = ChatMessage<'card'>

async function renderCard(
  deps: Deps,
  { subject, subjectId }: CardMessage,
): Promise<Card | undefined> {
  const query = { where: { id: subjectId } }
  return subject === 'deposit'
    ? (await readDeskDeposits(deps, query)).map(depositCard)[0]
    : (await readDeskWithdrawals(deps, query)).map((withdrawal) =>
        withdrawalCard(withdrawal, deps.config.pawapay !== null),
      )[0]
}

/** Rendered when it leaves, so a late or repeated message never shows an old state. */
export async function sendCard(deps: Deps, message: CardMessage): Promise<void> {
  const { chatId, subjectId, seenAt } = message
  const card = await renderCard(deps, message)
  if (!card) return
  const content = { chatId, ...card }

  const posted = await deps.db.adminCard.findUnique({ where: { subjectId } })
  const known = new Set([
    ...(seenAt?.chatId === chatId ? [seenAt.messageId] : []),
    ...(posted?.chatId === chatId ? [posted.messageId, ...posted.copyIds] : []),
  ])
  const shown = []
  for (const id of known) if (await editMessage(deps, id, content)) shown.push(id)
  const [messageId = await postMessage(deps, content), ...copyIds] = shown
  await deps.db.adminCard.upsert({
    where: { subjectId },
    create: { subjectId, chatId, messageId, copyIds },
    update: { chatId, messageId, copyIds },
  })
}

/** Asks an admin for a reply, and stores what it is for, so that a restart forgets nothing. */
export async function sendPrompt(deps: Deps, prompt: ChatMessage<'prompt'>): Promise<void> {
  const { chatId, adminTelegramId, action, subjectId } = prompt
  const sent = await requireTelegram(deps).api.sendMessage(chatId, prompt.html, {
    ...AS_HTML,
    reply_markup: {
      force_reply: true,
      selective: true,
      input_field_placeholder: 'Votre réponse, ou « annuler »',
    },
  })
  await deps.db.botPrompt.createMany({
    data: {
      chatId,
      messageId: sent.message_id,
      adminTelegramId,
      action,
      subjectId,
      createdAt: deps.clock.now(),
    },
    skipDuplicates: true,
  })
}
