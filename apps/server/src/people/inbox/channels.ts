import { z } from 'zod'
import type { Scope } from '../../platform/deps.ts'
import type { Outgoing } from '../../platform/outbox/message.ts'
import {
  type Notice,
  noticeByPush,
  noticeInChat,
  noticeMail,
} from '../../platform/outbox/notice.ts'

/** `essential` is for money and security, and cannot be muted. `news` is a reminder or a result. */
export type Importance = 'essential' | 'news'

export const addresseeRow = z.object({
  id: z.string(),
  email: z.string().nullable(),
  telegramId: z.string().nullable(),
  wantsBotNews: z.boolean(),
  pushIds: z.array(z.string()),
})
export type Addressee = z.infer<typeof addresseeRow>

/** The messages that take a notice to a player by this way, if it should. */
type Channel = (
  scope: Scope,
  player: Addressee,
  notice: Notice,
  importance: Importance,
) => Outgoing[]

/** News stays out of mail, which a player has no way to mute. */
const mail: Channel = (scope, { id, email }, notice, importance) =>
  email && importance === 'essential' ? [noticeMail(scope, email, notice, id)] : []

const bot: Channel = ({ telegram }, { id, telegramId, wantsBotNews }, notice, importance) => {
  const isBroadcast = importance === 'news'
  if (!telegram || !telegramId || (isBroadcast && !wantsBotNews)) return []
  return [{ ...noticeInChat(telegramId, notice), userId: id, isBroadcast }]
}

const push: Channel = (_scope, { id: userId, pushIds }, notice, importance) =>
  pushIds.map((id) => ({
    ...noticeByPush(id, notice),
    userId,
    isBroadcast: importance === 'news',
  }))

export const CHANNELS = { mail, bot, push }
export type ChannelName = keyof typeof CHANNELS
