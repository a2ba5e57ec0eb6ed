import { GrammyError } from 'grammy'
import type { Deps } from '../deps.ts'
import type { ChatMessage } from '../outbox/message.ts'
import { toKeyboard } from './buttons.ts'
import type { Telegram } from './client.ts'

export const AS_HTML = { parse_mode: 'HTML', link_preview_options: { is_disabled: true } } as const

export function requireTelegram({ telegram }: Pick<Deps, 'telegram'>): Telegram {
  if (!telegram) throw new Error('BOT_TOKEN is not set')
  return telegram
}

/** Whether Telegram refused this very call, as opposed to being unreachable or busy. */
export function isRefusal(error: unknown): error is GrammyError {
  return error instanceof GrammyError && [400, 403].includes(error.error_code)
}

export function isRefusedWith(error: unknown, description: RegExp): boolean {
  return error instanceof GrammyError && description.test(error.description)
}

/** Sends the messages that need nothing but their payload. */
export async function sendPlain(
  deps: Deps,
  message: Exclude<ChatMessage, { kind: 'card' | 'prompt' }>,
): Promise<void> {
  const telegram = requireTelegram(deps)
  const { chatId } = message
  switch (message.kind) {
    case 'text': {
      const keyboard = await toKeyboard(
        telegram,
        deps.config.publicUrl,
        chatId,
        message.buttons ?? [],
      )
      const markup = keyboard.length > 0 ? { inline_keyboard: keyboard } : undefined
      await telegram.api.sendMessage(chatId, message.html, { ...AS_HTML, reply_markup: markup })
      return
    }
    case 'poll':
      await telegram.api.sendPoll(chatId, message.question, message.options, {
        type: 'quiz',
        correct_option_ids: [message.answerIndex],
        explanation: message.explanation,
      })
      return
    case 'starsRefund':
      await telegram.api
        .refundStarPayment(Number(chatId), message.chargeId)
        .catch((error: unknown) => {
          if (!isRefusedWith(error, /CHARGE_ALREADY_REFUNDED/)) throw error
        })
  }
}
