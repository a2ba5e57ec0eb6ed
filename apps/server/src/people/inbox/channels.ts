import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import type { Outgoing } from '../../platform/outbox/message.ts'
import { type Notice, noticeInChat, noticeMail } from '../../platform/outbox/notice.ts'

/** `essential` is for money and security, and cannot be muted. `news` is a reminder or a result. */
export type Importance = 'essential' | 'news'

export const ADDRESS_FIELDS = {
  id: true,
  email: true,
  telegramId: true,
  wantsBotNews: true,
} as const

type Addressee = Pick<User, keyof typeof ADDRESS_FIELDS>

/** The message that takes a notice to a player by this way, or null if it should not. */
type Channel = (
  scope: Scope,
  player: Addressee,
  notice: Notice,
  importance: Importance,
) => Outgoing | null

/** News stays out of mail, which a player has no way to mute. */
const mail: Channel = (scope, { id, email }, notice, importance) =>
  email && importance === 'essential' ? noticeMail(scope, email, notice, id) : null

const bot: Channel = ({ telegram }, { id, telegramId, wantsBotNews }, notice, importance) => {
  const isBroadcast = importance === 'news'
  if (!telegram || !telegramId || (isBroadcast && !wantsBotNews)) return null
  return { ...noticeInChat(telegramId, notice), userId: id, isBroadcast }
}

export const CHANNELS = [mail, bot]
