import { AtSign, Mail, MessageCircle, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Emblem } from '../../ui/feedback.tsx'
import { OutsideLink } from '../../ui/outside-link.tsx'
import styles from './contact-channels.module.css'

export function ContactChannels(): ReactNode {
  const { channelUrl, whatsappUrl, contactEmail, telegramContact } = useSite()
  const channels = [
    ['Chaîne Telegram', channelUrl, Send],
    ['Chaîne WhatsApp', whatsappUrl, MessageCircle],
    ['Par e-mail', contactEmail && `mailto:${contactEmail}`, Mail],
    ['Sur Telegram', telegramContact && `https://t.me/${telegramContact}`, AtSign],
  ] as const
  return (
    <div className={styles.channels}>
      {channels.map(([label, href, icon]) => (
        <OutsideLink key={label} href={href} className={styles.channel}>
          <Emblem icon={icon} />
          {label}
        </OutsideLink>
      ))}
    </div>
  )
}
