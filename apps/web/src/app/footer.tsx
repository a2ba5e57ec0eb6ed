import { Music, Send, SquarePlay } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSite } from '../api/site.ts'
import { Link } from '../ui/navigation.tsx'
import { OutsideLink } from '../ui/outside-link.tsx'
import { Brand } from './brand.tsx'
import styles from './footer.module.css'

const LINKS = [
  ['/', 'Accueil'],
  ['/quiz', 'Quiz'],
  ['/classement', 'Classement'],
  ['/contact', 'Contact'],
  ['/faq', 'FAQ'],
  ['/termes-et-conditions', 'Termes et conditions'],
  ['/politique-confidentialite', 'Politique de confidentialité'],
] as const

export function Footer(): ReactNode {
  const { youtubeUrl, tiktokUrl, channelUrl, minimumAge } = useSite()
  const socials = [
    ['YouTube', youtubeUrl, SquarePlay],
    ['TikTok', tiktokUrl, Music],
    ['Telegram', channelUrl, Send],
  ] as const
  return (
    <footer className={styles.footer}>
      <div className={styles.inner}>
        <Brand />
        <div className={styles.socials}>
          {socials.map(([label, href, Icon]) => (
            <OutsideLink key={label} label={label} href={href} className={styles.social}>
              <Icon />
            </OutsideLink>
          ))}
        </div>
        <nav className={styles.links} aria-label="Pied de page">
          {LINKS.map(([to, label]) => (
            <Link key={to} to={to}>
              {label}
            </Link>
          ))}
        </nav>
        <p>
          Les mises sont réservées aux {minimumAge} ans et plus. Ne misez que ce que vous pouvez
          perdre.
        </p>
      </div>
    </footer>
  )
}
