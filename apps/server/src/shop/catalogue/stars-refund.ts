import type { Scope } from '../../platform/deps.ts'
import { enqueue, type SendToChat } from '../../platform/outbox/message.ts'
import { isRefusedWith, requireTelegram } from '../../platform/telegram/send.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    starsRefund: { chargeId: string }
  }
}

export function queueRefund(scope: Scope, payerId: string, chargeId: string): Promise<void> {
  return enqueue(scope, { payload: { kind: 'starsRefund', chatId: payerId, chargeId } })
}

export const sendStarsRefund: SendToChat<'starsRefund'> = async (deps, { chatId, chargeId }) => {
  try {
    await requireTelegram(deps).api.refundStarPayment(Number(chatId), chargeId)
  } catch (error) {
    if (!isRefusedWith(error, /CHARGE_ALREADY_REFUNDED/)) throw error
  }
}
