import type { Scope } from '../deps.ts'
import type { Mail } from '../mailer.ts'
import type { Button } from '../telegram/buttons.ts'
import { markup } from '../telegram/html.ts'
import type { Outgoing } from './message.ts'

/** Plain text: each channel escapes it as it needs. */
export interface Notice {
  title: string
  text: string
  link?: { label: string; path: string }
  /** From then on it would mislead, so it is dropped if it has not left yet. */
  staleAt?: Date
  /** No phone rings for it before then. */
  sendAt?: Date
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

export function noticeByPush(
  subscriptionId: string,
  { title, text, link, staleAt }: Notice,
): Outgoing {
  const path = link?.path ?? '/messages'
  return {
    payload: { kind: 'push', subscriptionId, title, text, path, staleAt: staleAt?.toISOString() },
  }
}
