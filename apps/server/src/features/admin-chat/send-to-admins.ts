import type { Deps } from '../../platform/deps.ts'
import type { ChatMessage } from '../../platform/outbox/message.ts'
import { toKeyboard } from '../../platform/telegram/buttons.ts'
import { AS_HTML, isRefusedWith, requireTelegram } from '../../platform/telegram/send.ts'
import { readDeskDeposits } from '../wallet/deposit-queue.ts'
import { readDeskWithdrawals } from '../withdrawal/withdrawal-queue.ts'
import { type Card, depositCard, withdrawalCard } from './cards.ts'

type CardMessage = Extract<ChatMessage, { kind: 'card' }>

async function renderCard(
  deps: Deps,
  { subject, subjectId }: CardMessage,
): Promise<Card | undefined> {
  const query = { where: { id: subjectId } }
  return subject === 'deposit'
    ? (await readDeskDeposits(deps, query)).map(depositCard)[0]
    : (await readDeskWithdrawals(deps, query)).map(withdrawalCard)[0]
}

/** Rendered when it leaves, so a late or repeated message never shows an old state. */
export async function sendCard(deps: Deps, message: CardMessage): Promise<void> {
  const telegram = requireTelegram(deps)
  const { chatId, subjectId } = message
  const card = await renderCard(deps, message)
  if (!card) return
  const keyboard = await toKeyboard(telegram, deps.config.publicUrl, chatId, card.buttons)
  const options = { ...AS_HTML, reply_markup: { inline_keyboard: keyboard } }

  const posted = await deps.db.adminCard.findUnique({ where: { subjectId } })
  if (posted?.chatId === chatId) {
    try {
      await telegram.api.editMessageText(chatId, posted.messageId, card.html, options)
      return
    } catch (error) {
      if (isRefusedWith(error, /not modified/)) return
      if (!isRefusedWith(error, /to edit not found|can't be edited|MESSAGE_ID_INVALID/)) throw error
    }
  }
  const { message_id: messageId } = await telegram.api.sendMessage(chatId, card.html, options)
  await deps.db.adminCard.upsert({
    where: { subjectId },
    create: { subjectId, chatId, messageId },
    update: { chatId, messageId },
  })
}

/** Asks an admin for a reply, and stores what it is for, so that a restart forgets nothing. */
export async function sendPrompt(
  deps: Deps,
  prompt: Extract<ChatMessage, { kind: 'prompt' }>,
): Promise<void> {
  const { chatId, adminTelegramId, action, subjectId } = prompt
  const sent = await requireTelegram(deps).api.sendMessage(chatId, prompt.html, {
    ...AS_HTML,
    reply_markup: { force_reply: true, selective: true },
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
