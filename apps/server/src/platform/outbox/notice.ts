import { gatherAlert } from '../../site/alerts/gathered-alerts.ts'
import type { Scope } from '../deps.ts'
import type { Mail } from '../mailer.ts'
import type { Button } from '../telegram/buttons.ts'
import { markup } from '../telegram/html.ts'
import { enqueue, type Outgoing } from './message.ts'

export type CardSubject = 'deposit' | 'withdrawal'

declare module './message.ts' {
  interface ChatTasks {
    /** Sends or edits the admin chat's message about something to decide, as it then stands. */
    card: {
      subject: CardSubject
      subjectId: string
      /** A message that an admin has just used as this card. */
      seenAt?: { chatId: string; messageId: number }
    }
  }
}

/** Plain text: each channel escapes it as it needs. */
export interface Notice {
  title: string
  text: string
  link?: { label: string; path: string }
  /** From then on it would mislead, so the bot drops it if it has not left yet. */
  staleAt?: Date
}

interface Recipient {
  id: string
  telegramId: string | null
}

export function mailMessage(mail: Mail, userId?: string | null): Outgoing {
  return { payload: { kind: 'mail', ...mail, text: `${mail.text}\n\nChampion Quiz` }, userId }
}

export function noticeMail(
  scope: Scope,
  to: string,
  notice: Notice,
  userId?: string | null,
): Outgoing {
  const link = notice.link && `${notice.link.label} :\n${scope.config.publicUrl}${notice.link.path}`
  const text = [notice.text, link].filter(Boolean).join('\n\n')
  return mailMessage({ to, subject: notice.title, text }, userId)
}

export function noticeInChat(chatId: string, { title, text, link, staleAt }: Notice): Outgoing {
  const buttons: Button[][] = link ? [[{ text: link.label, path: link.path }]] : []
  const html = markup`<b>${title}</b>\n${text}`
  return { payload: { kind: 'text', chatId, html, buttons, staleAt: staleAt?.toISOString() } }
}

/** For money and security: goes to every address that the player has, and cannot be muted. */
export async function notifyPlayer(scope: Scope, userId: string, notice: Notice): Promise<void> {
  const { email, telegramId } = await scope.db.user.findUniqueOrThrow({
    where: { id: userId },
    select: { email: true, telegramId: true },
  })
  const messages = email ? [noticeMail(scope, email, notice, userId)] : []
  if (telegramId && scope.telegram) messages.push({ ...noticeInChat(telegramId, notice), userId })
  await enqueue(scope, ...messages)
}

/** Reminders and news from the bot. The caller picks the players who want them. */
export async function broadcast(scope: Scope, players: Recipient[], notice: Notice): Promise<void> {
  if (!scope.telegram) return
  const messages = players.flatMap(({ id, telegramId }) =>
    telegramId ? [{ ...noticeInChat(telegramId, notice), userId: id, isBroadcast: true }] : [],
  )
  for (let start = 0; start < messages.length; start += 1000) {
    await enqueue(scope, ...messages.slice(start, start + 1000))
  }
}

export function channelChatId({ telegram, config }: Scope): string | null {
  return telegram && config.channel ? `@${config.channel}` : null
}

export async function announce(scope: Scope, notice: Notice): Promise<void> {
  const chatId = channelChatId(scope)
  if (chatId) await enqueue(scope, { ...noticeInChat(chatId, notice), isBroadcast: true })
}

/**
 * To the admin chat, or by mail to each admin when there is none. What a player (or with null, a
 * visitor) left at the desk may be mailed in a digest instead; any other alert leaves at once.
 */
export async function alertAdmins(
  scope: Scope,
  notice: Notice,
  aboutUserId?: string | null,
): Promise<void> {
  const chatId = scope.config.bot?.adminChatId
  if (chatId) return enqueue(scope, { ...noticeInChat(chatId, notice), userId: aboutUserId })
  if (aboutUserId !== undefined && (await gatherAlert(scope))) return
  const admins = await scope.db.user.findMany({ where: { isAdmin: true }, select: { email: true } })
  await enqueue(
    scope,
    ...admins.flatMap(({ email }) =>
      email ? [noticeMail(scope, email, notice, aboutUserId)] : [],
    ),
  )
}

/** Brings the admin chat's card up to date. With no such chat, sends `otherwise` if given. */
export async function refreshCard(
  scope: Scope,
  subject: CardSubject,
  subjectId: string,
  otherwise?: Notice,
): Promise<void> {
  const chatId = scope.config.bot?.adminChatId
  if (chatId) return enqueue(scope, { payload: { kind: 'card', chatId, subject, subjectId } })
  if (!otherwise) return
  // The mail quotes the player's number, so it must be erased with their account.
  const query = { where: { id: subjectId }, select: { userId: true } } as const
  const owner = await (subject === 'deposit'
    ? scope.db.deposit.findUnique(query)
    : scope.db.withdrawal.findUnique(query))
  await alertAdmins(scope, otherwise, owner?.userId)
}
