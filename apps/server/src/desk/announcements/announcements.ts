import { STAKE_SCREENS } from '@champion/shared/deep-link'
import { AppError } from '@champion/shared/errors'
import { addMs, DAY, formatDateTime, MINUTE } from '@champion/shared/time'
import type { Admin } from '../../platform/actor.ts'
import type { Announcement } from '../../platform/database/generated/client.ts'
import type { AnnouncementWay } from '../../platform/database/generated/enums.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { channelChatId } from '../../site/alerts/announce.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { deliverAnnouncements } from './deliver-announcements.ts'

export interface NewAnnouncement extends Pick<
  Announcement,
  'title' | 'text' | 'ways' | 'promotesStake'
> {
  requestId: string
  linkPath?: string
  /** At once, if left out. */
  sendAt?: Date
  bannerDays: number
}

export interface ListedAnnouncement extends Omit<Announcement, 'lastUserId'> {
  state: 'scheduled' | 'sending' | 'sent' | 'stopped'
  isOnBanner: boolean
}

const BANNER_LENGTH = 160

function problemWith(scope: Scope, asked: Omit<NewAnnouncement, 'requestId'>): string | null {
  const { ways, promotesStake, sendAt, linkPath } = asked
  const has = (way: AnnouncementWay): boolean => ways.includes(way)
  if (sendAt && sendAt < addMs(scope.clock.now(), -5 * MINUTE))
    return 'Cette heure est passée. Choisissez-en une autre, ou envoyez l’annonce tout de suite.'
  if (has('banner') && asked.text.length > BANNER_LENGTH)
    return `Sur le bandeau, le texte tient en ${BANNER_LENGTH} caractères au plus.`
  if (has('bot') && !scope.telegram) return 'Ce site n’a pas de bot Telegram.'
  if (has('channel') && !channelChatId(scope)) return 'Ce site n’a pas de chaîne Telegram.'
  if (!promotesStake) {
    return STAKE_SCREENS.includes(linkPath ?? '')
      ? 'Une annonce qui mène au quiz ou au concours invite à miser : cochez la case qui le dit.'
      : null
  }
  if (has('banner') || has('channel'))
    return 'Une annonce qui invite à miser ne va ni sur le bandeau ni sur la chaîne, que des mineurs lisent.'
  return has('bot') && scope.config.telegramCheckout === 'stars'
    ? 'Les mises ne sont pas proposées dans Telegram : le bot ne peut pas en faire la promotion.'
    : null
}

export function assertSendable(scope: Scope, asked: Omit<NewAnnouncement, 'requestId'>): void {
  const cause = problemWith(scope, asked)
  if (cause) throw new AppError('INVALID_INPUT', { cause })
}

export async function sendAnnouncement(
  deps: Deps,
  admin: Admin,
  asked: NewAnnouncement,
): Promise<{ id: string }> {
  const { requestId: id, bannerDays, sendAt: wanted, ...content } = asked
  assertSendable(deps, asked)
  const createdAt = deps.clock.now()
  const sendAt = wanted ?? createdAt
  // What rings a phone must be there to read afterwards.
  const isPersonal = content.ways.some((way) => way === 'bot' || way === 'push')
  const ways = [...new Set([...(isPersonal ? (['inbox'] as const) : []), ...content.ways])]
  const bannerUntil = ways.includes('banner') ? addMs(sendAt, bannerDays * DAY) : null
  await inTransaction(deps, async (scope) => {
    const { count } = await scope.db.announcement.createMany({
      data: { ...content, id, ways, sendAt, bannerUntil, createdAt, adminName: admin.name },
      skipDuplicates: true,
    })
    if (count === 0) return
    const when = wanted ? `programmée pour le ${formatDateTime(wanted)}` : 'envoyée'
    const summary = `Annonce « ${content.title} » ${when}`
    await audit(scope, admin, { action: 'announcement.send', targetId: id, summary })
  })
  // It is stored, so the job takes it up whatever happens here.
  await deliverAnnouncements(deps, id).catch((err: unknown) =>
    deps.log.warn({ err }, 'announcement left to its job'),
  )
  return { id }
}

/** Takes its banner down, and reaches nobody more. Those already reached keep it. */
export function stopAnnouncement(deps: Deps, admin: Admin, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const now = scope.clock.now()
    const [stopped] = await scope.db.announcement.updateManyAndReturn({
      where: { id, stoppedAt: null, OR: [{ doneAt: null }, { bannerUntil: { gt: now } }] },
      data: { stoppedAt: now, doneAt: now },
    })
    if (!stopped) throw new AppError('ANNOUNCEMENT_OVER')
    const summary = `Annonce « ${stopped.title} » arrêtée`
    await audit(scope, admin, { action: 'announcement.stop', targetId: id, summary })
  })
}

export async function listAnnouncements({ db, clock }: Scope): Promise<ListedAnnouncement[]> {
  const now = clock.now()
  const announcements = await db.announcement.findMany({
    omit: { lastUserId: true },
    orderBy: { sendAt: 'desc' },
    take: 50,
  })
  return announcements.map((announcement) => {
    const { stoppedAt, doneAt, sendAt, bannerUntil } = announcement
    return {
      ...announcement,
      state: stoppedAt ? 'stopped' : doneAt ? 'sent' : sendAt > now ? 'scheduled' : 'sending',
      isOnBanner: !stoppedAt && sendAt <= now && bannerUntil !== null && bannerUntil > now,
    }
  })
}
