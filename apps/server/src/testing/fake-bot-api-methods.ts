import {
  checkCommands,
  checkInvoice,
  checkPoll,
  checkWebApp,
  demand,
  hasLength,
  readButtons,
  readText,
  Refusal,
} from './fake-bot-api-rules.ts'
import {
  BOT,
  type ChatId,
  chatOf,
  type FakeState,
  recordStars,
  toTelegramMessage,
} from './fake-bot-api-state.ts'

export function createMethods(state: FakeState): Record<string, (params: any) => unknown> {
  function reach(chatId: ChatId) {
    const id = String(chatId)
    demand(/^(-?\d+|@\w+)$/.test(id) && !state.unknownChats.has(id), 'chat not found')
    const newId = state.supergroups.get(id)
    if (newId)
      throw new Refusal(400, 'Bad Request: group chat was upgraded to a supergroup chat', {
        migrate_to_chat_id: newId,
      })
    return chatOf(id)
  }

  function compose(params: any, text: string) {
    const chatId = String(params.chat_id)
    const { type } = reach(chatId)
    if (state.blockedBy.has(chatId))
      throw new Refusal(403, 'Forbidden: bot was blocked by the user')
    return { chatId, text, buttons: readButtons(params, type === 'private'), params }
  }

  function post(params: any, text: string) {
    const message = { ...compose(params, text), id: ++state.serial }
    state.messages.push(message)
    return toTelegramMessage(message)
  }

  return {
    getMe: () => ({ ...BOT, ...state.profile }),
    getChat: ({ chat_id }) => reach(chat_id),
    getChatMember({ chat_id, user_id }) {
      reach(chat_id)
      const usual =
        user_id === BOT.id
          ? { status: 'administrator', can_post_messages: true }
          : { status: 'member' }
      const bot = state.members.get(`${chat_id}:${BOT.id}`) as { status: string } | undefined
      demand(user_id === BOT.id || bot?.status !== 'member', 'CHAT_ADMIN_REQUIRED')
      return { user: { id: user_id }, ...(state.members.get(`${chat_id}:${user_id}`) ?? usual) }
    },
    sendMessage: (params) => post(params, readText(params)),
    sendPoll(params) {
      checkPoll(params)
      const message = post(params, params.question)
      return { ...message, poll: { id: `poll-${message.message_id}` } }
    },
    editMessageText(params) {
      const edit = compose(params, readText(params))
      const message = state.messages.find(
        ({ id, chatId }) => id === params.message_id && chatId === edit.chatId,
      )
      demand(message, 'message to edit not found')
      demand(
        JSON.stringify([edit.text, edit.buttons]) !==
          JSON.stringify([message.text, message.buttons]),
        'message is not modified',
      )
      return toTelegramMessage(Object.assign(message, edit))
    },
    answerCallbackQuery: ({ text = '' }) => demand(hasLength(text, 0, 200), 'MESSAGE_TOO_LONG'),
    setMyCommands(params) {
      if (params.scope?.chat_id) reach(params.scope.chat_id)
      checkCommands(params)
    },
    setChatMenuButton: ({ menu_button }) => menu_button.web_app && checkWebApp(menu_button.web_app),
    setWebhook({ url, secret_token = 'none' }) {
      demand(url.startsWith('https://'), 'bad webhook: An HTTPS URL must be provided for webhook')
      demand(
        ['', '80', '88', '8443'].includes(new URL(url).port),
        'bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443',
      )
      demand(/^[\w-]{1,256}$/.test(secret_token), 'secret token contains unallowed characters')
      state.webhook.url = url
    },
    deleteWebhook: () => void (state.webhook.url = ''),
    getWebhookInfo: () => state.webhook,
    getUpdates({ offset = 0 }) {
      if (state.webhook.url)
        throw new Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
      state.updates = state.updates.filter(({ update_id }) => update_id >= offset)
      return state.updates.slice(0, 100)
    },
    createInvoiceLink(params) {
      checkInvoice(params)
      const link = `https://t.me/$invoice${++state.serial}`
      state.invoices.set(link, params)
      return link
    },
    answerPreCheckoutQuery: ({ ok, error_message }) =>
      demand(ok || error_message, 'parameter "error_message" is required'),
    refundStarPayment({ user_id, telegram_payment_charge_id }) {
      const charge = state.charges.get(telegram_payment_charge_id)
      demand(charge && charge.payerId === user_id, 'CHARGE_NOT_FOUND')
      demand(!charge.isRefunded, 'CHARGE_ALREADY_REFUNDED')
      charge.isRefunded = true
      recordStars(state, 'receiver', { id: telegram_payment_charge_id, userId: user_id })
    },
    getStarTransactions({ offset = 0, limit = 100 }) {
      return { transactions: state.starTransactions.slice(offset, offset + Math.min(limit, 100)) }
    },
  }
}
