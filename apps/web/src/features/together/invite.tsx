import { formatCode, pathOfCode } from '@champion/shared/codes'
import type { ReactNode } from 'react'
import { ChatButtons } from '../../host/chat-buttons.tsx'
import { Button } from '../../ui/button.tsx'
import { copyText } from '../../ui/copy.ts'
import { Actions } from '../../ui/layout.tsx'
import styles from './together.module.css'

export function JoinCode({ code }: { code: string }): ReactNode {
  return (
    <>
      <p className={styles.code}>
        <span className="visually-hidden">Code : </span>
        {formatCode(code)}
      </p>
      <p className={styles.address}>
        À taper sur <strong>{location.host}/ensemble</strong>
      </p>
    </>
  )
}

export function Invite({ code, text }: { code: string; text: string }): ReactNode {
  const path = pathOfCode(code) ?? '/ensemble'
  return (
    <>
      <JoinCode code={code} />
      <Actions>
        <ChatButtons text={text} path={path} />
        <Button
          look="soft"
          onClick={() => void copyText(`${text} ${location.origin}${path}`, 'Lien copié')}
        >
          Copier le lien
        </Button>
      </Actions>
    </>
  )
}
