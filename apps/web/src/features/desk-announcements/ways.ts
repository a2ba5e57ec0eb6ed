import type { Outputs } from '../../api/trpc.ts'

export type Announcement = Outputs['admin']['announcements']['list'][number]
export type Way = Announcement['ways'][number]

export const WAY_NAMES: Record<Way, string> = {
  inbox: 'Messages des joueurs',
  push: 'Notifications du navigateur',
  bot: 'Message du bot Telegram',
  banner: 'Bandeau du site',
  channel: 'Chaîne Telegram',
}

export const WAYS = Object.keys(WAY_NAMES) as Way[]
