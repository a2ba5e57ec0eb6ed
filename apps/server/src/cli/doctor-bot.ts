import type { Api } from 'grammy'
import type { ChatMember, UserFromGetMe } from 'grammy/types'
import type { BotConfig, Config } from '../platform/config.ts'
import { isPrivateChat } from '../platform/telegram/buttons.ts'
import { createTelegram } from '../platform/telegram/client.ts'
import { WEBHOOK_PATH } from '../platform/telegram/receive.ts'
import { isRefusal, isWrongToken } from '../platform/telegram/send.ts'
import { examine, type Finding, type Verdict } from './doctor-finding.ts'

interface Setup {
  api: Api
  me: UserFromGetMe
  config: Config
  bot: BotConfig
}

const NETWORK_FIX = 'Check that this machine can reach TELEGRAM_API_ROOT.'
const ADMIN_CHAT_FIX =
  'Add the bot to a private group, let it write there, send /id in it, and put the chat’s id in ADMIN_CHAT_ID.'
const ADMIN_IDS_FIX =
  'Have each admin join the admin chat and send /id there, and list their ids in ADMIN_TELEGRAM_IDS.'
const CHANNEL_FIX =
  'Check TELEGRAM_CHANNEL, and make the bot an administrator of that channel with the right to post messages.'

const WEBHOOK_PORTS = ['443', '80', '88', '8443']

function isPresent(member: ChatMember): boolean {
  if (member.status === 'restricted') return member.is_member
  return member.status !== 'left' && member.status !== 'kicked'
}

function checkHttps({ publicUrl }: Config): Verdict {
  if (publicUrl.startsWith('https://')) return { state: publicUrl }
  return {
    state: `Telegram opens a Mini App over HTTPS only, and the address is ${publicUrl}`,
    fix: 'Put the server behind an HTTPS proxy or tunnel, and set PUBLIC_URL to its address.',
  }
}

function checkMainMiniApp({ me, config }: Setup): Verdict {
  if (me.has_main_web_app) return { state: 'enabled' }
  return {
    state: 'not enabled, so buttons in groups and in the channel cannot open the app',
    fix: `In @BotFather: /mybots, @${me.username}, Bot Settings, Configure Mini App. Enable it with ${config.publicUrl}`,
  }
}

/** Why Telegram refuses to register this address, which no restart would mend. */
function refusalOfWebhook({ publicUrl }: Config): Verdict | null {
  const { protocol, port } = new URL(publicUrl)
  const orPoll = 'or remove TELEGRAM_WEBHOOK_SECRET, so that the bot polls.'
  if (protocol !== 'https:')
    return { state: 'Telegram calls a webhook over HTTPS only', fix: `Use HTTPS, ${orPoll}` }
  if (WEBHOOK_PORTS.includes(port || '443')) return null
  return {
    state: `Telegram calls a webhook on ports ${WEBHOOK_PORTS.join(', ')} only, and PUBLIC_URL has port ${port}`,
    fix: `Serve the site on one of those ports and change PUBLIC_URL, ${orPoll}`,
  }
}

async function checkWebhook({ api, bot, config }: Setup): Promise<Verdict> {
  const { url = '', pending_update_count: waiting, last_error_message } = await api.getWebhookInfo()
  const wanted = bot.webhookSecret ? config.publicUrl + WEBHOOK_PATH : ''
  if (url !== wanted) {
    const refusal = wanted && refusalOfWebhook(config)
    if (refusal) return refusal
    return {
      state: `Telegram has ${url || 'no webhook'}, and these settings need ${wanted || 'none'}`,
      fix: 'Start or restart the server, which registers it, and stop any other program that uses this token.',
    }
  }
  if (!url) return { state: 'none: the bot polls, which suits a single server' }
  // Telegram keeps the last error long after it has recovered.
  if (waiting === 0 || !last_error_message) return { state: url }
  return {
    state: `Telegram cannot deliver to ${url} (${last_error_message}); updates waiting: ${waiting}`,
    fix: 'Check that the server is running, that this address reaches it with a valid certificate, and that every server has the same TELEGRAM_WEBHOOK_SECRET.',
  }
}

async function checkAdminChat({ api, me, bot: { adminChatId } }: Setup): Promise<Verdict> {
  if (!adminChatId) return { state: 'ADMIN_CHAT_ID is not set, so alerts go to admins by e-mail' }
  try {
    const chat = await api.getChat(adminChatId)
    if (chat.type === 'private') return { state: `the private chat of ${chat.first_name}` }
    if (chat.type === 'channel')
      return { state: 'it is a channel, where admins cannot reply', fix: ADMIN_CHAT_FIX }
    if (chat.username)
      return { state: 'it is public, and alerts show players’ numbers', fix: ADMIN_CHAT_FIX }
    const member = await api.getChatMember(adminChatId, me.id)
    const isMuted = member.status === 'restricted' && !member.can_send_messages
    return isPresent(member) && !isMuted
      ? { state: chat.title }
      : { state: `the bot cannot write in ${chat.title}`, fix: ADMIN_CHAT_FIX }
  } catch (error) {
    const newId = isRefusal(error) ? error.parameters.migrate_to_chat_id : undefined
    if (newId === undefined) throw error
    return { state: 'the group became a supergroup', fix: `Set ADMIN_CHAT_ID=${newId}` }
  }
}

async function checkAdmins({ api, me, config }: Setup, chatId: string): Promise<Verdict> {
  const ids = config.adminTelegramIds
  if (ids.length === 0 || (isPrivateChat(chatId) && !ids.includes(chatId)))
    return { state: 'nobody in the admin chat may act on its alerts', fix: ADMIN_IDS_FIX }
  const isInChat = async (id: string): Promise<boolean> =>
    api.getChatMember(chatId, Number(id)).then(isPresent, (error: unknown) => {
      if (!isRefusal(error)) throw error
      return false
    })
  const unseen = []
  for (const id of isPrivateChat(chatId) ? [] : ids) if (!(await isInChat(id))) unseen.push(id)
  if (unseen.length === 0) return { state: ids.join(', ') }
  if ((await api.getChatMember(chatId, me.id)).status === 'administrator')
    return { state: `not in the admin chat: ${unseen.join(', ')}`, fix: ADMIN_IDS_FIX }
  return {
    state: `the bot is not an administrator of the group, so Telegram does not tell it reliably whether these are members: ${unseen.join(', ')}`,
    fix: 'Make the bot an administrator of the admin chat, then run doctor again.',
  }
}

async function checkChannel({ api, me, config: { channel } }: Setup): Promise<Verdict> {
  if (!channel) return { state: 'TELEGRAM_CHANNEL is not set, so nothing is announced' }
  const member = await api.getChatMember(`@${channel}`, me.id)
  return member.status === 'administrator' && member.can_post_messages !== false
    ? { state: `the bot can post in @${channel}` }
    : { state: `the bot cannot post in @${channel}`, fix: CHANNEL_FIX }
}

/** Only reads: it sends no message and changes nothing at Telegram. */
export async function examineBot(config: Config): Promise<Finding[]> {
  const { bot } = config
  if (!bot) return [{ subject: 'Bot', state: 'off, as BOT_TOKEN is not set' }]
  const { api } = createTelegram(bot)
  const https = { subject: 'HTTPS', ...checkHttps(config) }
  const me = await api.getMe().catch((error: Error) => error)
  if (me instanceof Error) {
    const fix = isWrongToken(me)
      ? 'Copy BOT_TOKEN again from @BotFather: /mybots, your bot, API Token.'
      : NETWORK_FIX
    return [{ subject: 'Bot token', state: me.message, fix }, https]
  }

  const setup = { api, me, config, bot }
  const { adminChatId } = bot
  const adminChat = await examine('Admin chat', () => checkAdminChat(setup), ADMIN_CHAT_FIX)
  return [
    { subject: 'Bot token', state: `@${me.username}` },
    https,
    { subject: 'Main Mini App', ...checkMainMiniApp(setup) },
    await examine('Webhook', () => checkWebhook(setup), NETWORK_FIX),
    adminChat,
    ...(adminChatId && !adminChat.fix
      ? [await examine('ADMIN_TELEGRAM_IDS', () => checkAdmins(setup, adminChatId), NETWORK_FIX)]
      : []),
    await examine('Channel', () => checkChannel(setup), CHANNEL_FIX),
  ]
}
