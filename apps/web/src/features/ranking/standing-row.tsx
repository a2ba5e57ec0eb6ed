import { Award, Crown, Flag, Medal } from 'lucide-react'
import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { api, type Inputs } from '../../api/trpc.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { classNames } from '../../ui/class-names.ts'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import type { Children } from '../../ui/layout.tsx'
import styles from './ranking-list.module.css'

const PODIUM = [
  [Crown, styles.first],
  [Medal, styles.second],
  [Award, styles.third],
] as const

interface StandingRowProps {
  rank: number
  name: string
  detail?: ReactNode
  score: string
  avatar?: number
  /** Follows the name of the reader's own row. */
  mark?: string | false
  /** What reporting its name is about. */
  subject?: Inputs['names']['report']
}

export function StandingRow({
  rank,
  name,
  detail,
  score,
  avatar,
  mark,
  subject,
}: StandingRowProps): ReactNode {
  const [Icon, medal] = PODIUM[rank - 1] ?? []
  const isPlayer = useIsPlayer()
  return (
    <li className={classNames(styles.row, medal, mark && styles.mine)}>
      <span className={styles.rank}>
        {Icon && <Icon />}
        <span className={Icon && 'visually-hidden'}>{rank}</span>
      </span>
      {avatar !== undefined && <Avatar index={avatar} size={40} />}
      <span className={styles.name}>
        <strong>
          {name}
          {mark && ` (${mark})`}
        </strong>
        {detail && <small>{detail}</small>}
      </span>
      <strong className={styles.points}>{score}</strong>
      {isPlayer && subject && !mark && (
        <DialogButton
          title="Signaler ce nom"
          look="plain"
          small
          label={
            <>
              <Flag />
              <span className="visually-hidden">Signaler le nom {name}</span>
            </>
          }
        >
          {(close) => (
            <ActionForm
              submitLabel="Signaler"
              done="Merci, nous allons vérifier"
              onDone={close}
              send={() => api.names.report.mutate(subject)}
            >
              <p>
                « {name} » est une insulte, ou se fait passer pour quelqu’un d’autre ? Les autres
                joueurs ne sauront pas qui l’a signalé.
              </p>
            </ActionForm>
          )}
        </DialogButton>
      )}
    </li>
  )
}

export function Standings({ children }: Children): ReactNode {
  return <ol className={styles.list}>{children}</ol>
}

export const ordinal = (rank: number): string => (rank === 1 ? '1er' : `${rank}e`)

export function SavedCopyNotice(): ReactNode {
  return <Notice tone="warn">Voici le dernier classement enregistré sur ce téléphone.</Notice>
}
