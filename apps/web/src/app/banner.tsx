import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useSite } from '../api/site.ts'
import { phoneSlot } from '../api/storage.ts'
import { Button } from '../ui/button.tsx'
import { questionsOpen } from '../ui/in-question.ts'
import { Link, useLocation } from '../ui/navigation.tsx'
import { useStore } from '../ui/store.ts'
import styles from './frame.module.css'

const closed = phoneSlot<string>('champion:closed-banner')

/** A phone shows each announcement until someone closes it. */
export function Banner(): ReactNode {
  const { banner } = useSite()
  const [closedId, setClosedId] = useState(() => closed.read())
  const isInQuestion = useStore(questionsOpen) > 0
  const { pathname } = useLocation()
  // Arriving above a question, it would move the options under a finger.
  if (!banner || banner.id === closedId || (isInQuestion && pathname !== '/')) return null
  function close(id: string): void {
    closed.write(id)
    setClosedId(id)
  }
  return (
    <div className={styles.announcement}>
      <p>
        <strong>{banner.title}</strong> · {banner.text}{' '}
        {banner.linkPath && <Link to={banner.linkPath}>Voir</Link>}
      </p>
      <Button look="plain" small aria-label="Fermer l’annonce" onClick={() => close(banner.id)}>
        <X />
      </Button>
    </div>
  )
}
