import type { Update } from 'grammy/types'
import {
  type ChatId,
  chatOf,
  type FakeMessage,
  type FakeState,
  type FakeUser,
  recordStars,
  toTelegramMessage,
} from './fake-bot-api-state.ts'

function typed(text: string) {
  const length = /^\/\w+(@\w+)?/.exec(text)?.[0].length
  return { text, ...(length && { entities: [{ type: 'bot_command', offset: 0, length }] }) }
}

/** Builds what Telegram sends when someone acts. Nothing is delivered until it is pushed. */
export function createUpdates(state: FakeState) {
  const update = (content: object) => ({ update_id: ++state.serial, ...content }) as Update
  const sender = (user: FakeUser) => ({ is_bot: false, ...user })
  const envelope = (chatId: ChatId) => ({
    message_id: ++state.serial,
    date: 1,
    chat: chatOf(chatId),
  })
  const message = (user: FakeUser, content: object, chatId: ChatId = user.id) =>
    update({ message: { ...envelope(chatId), from: sender(user), ...content } })
  const callback = (user: FakeUser, on: FakeMessage, data: string) =>
    update({
      callback_query: {
        id: String(++state.serial),
        from: sender(user),
        chat_instance: on.chatId,
        message: toTelegramMessage(on),
        data,
      },
    })

  function order(link: string) {
    const invoice = state.invoices.get(link)
    if (!invoice) throw new Error(`No invoice at ${link}`)
    const { currency, payload, prices } = invoice
    return { currency, invoice_payload: payload, total_amount: prices[0].amount }
  }

  function charge(side: 'source' | 'receiver', user: FakeUser, link: string, id: string) {
    const paid = order(link)
    state.charges.set(id, { payerId: user.id, isRefunded: side === 'receiver' })
    const { total_amount: amount, invoice_payload: payload } = paid
    recordStars(state, side, { id, userId: user.id, amount, payload })
    return { ...paid, telegram_payment_charge_id: id }
  }

  return {
    /** A message with any content, such as `{ sticker }`. By default in the user's own chat. */
    message,
    /** A button press with any data, as a modified client can send. */
    callback,
    text: (user: FakeUser, text: string, chatId?: ChatId) => message(user, typed(text), chatId),
    edit: (user: FakeUser, text: string) =>
      update({ edited_message: { ...envelope(user.id), from: sender(user), ...typed(text) } }),
    channelPost: (channel: string, text: string) =>
      update({ channel_post: { ...envelope(channel), ...typed(text) } }),
    reply: (user: FakeUser, to: FakeMessage, text: string) =>
      message(user, { ...typed(text), reply_to_message: toTelegramMessage(to) }, to.chatId),
    photo: (user: FakeUser, to: FakeMessage, caption?: string) =>
      message(
        user,
        { photo: [{ file_id: 'photo' }], caption, reply_to_message: toTelegramMessage(to) },
        to.chatId,
      ),
    /** Presses the button whose text contains `label`. */
    press(user: FakeUser, on: FakeMessage, label: string) {
      const data = on.buttons.find(({ text }) => text.includes(label))?.callback_data
      if (!data) throw new Error(`No button "${label}" among ${JSON.stringify(on.buttons)}`)
      return callback(user, on, data)
    },
    /** Only a poll that is not anonymous sends its votes. */
    vote(user: FakeUser, on: FakeMessage, option: string) {
      if (on.params.is_anonymous !== false) throw new Error('This poll is anonymous')
      const choice = on.params.options.findIndex(({ text }: any) => text === option)
      return update({
        poll_answer: { poll_id: `poll-${on.id}`, user: sender(user), option_ids: [choice] },
      })
    },
    preCheckout: (user: FakeUser, invoiceLink: string) =>
      update({
        pre_checkout_query: {
          id: String(++state.serial),
          from: sender(user),
          ...order(invoiceLink),
        },
      }),
    /** Takes the Stars, which makes the charge refundable. */
    payment(user: FakeUser, invoiceLink: string, chargeId = `charge-${++state.serial}`) {
      return message(user, { successful_payment: charge('source', user, invoiceLink, chargeId) })
    },
    /** Telegram gives the Stars back by itself. */
    refund(user: FakeUser, invoiceLink: string, chargeId: string) {
      return message(user, { refunded_payment: charge('receiver', user, invoiceLink, chargeId) })
    },
  }
}
