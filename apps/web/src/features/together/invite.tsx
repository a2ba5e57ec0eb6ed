import { formatCode, pathOfCode } from '@champion/shared/codes'
import type { ReactNode } from 'react'
import { ChatButtons } from '../../host/chat-buttons.tsx'
import { Button } from '../../ui/button.tsx'
import { copyText } from '../../ui/copy.ts'
import { Actions } from '../../ui/layout.tsx'
import styles from './together.module.css'

export function Invite({ code, text }: { code: string; text: string }): ReactNode {
  const path = pathOfCode(code) ?? '/ensemble'
  return (
    <>
      <p className={styles.code}>
        <span className="visually-hidden">Code : </span>
        {formatCode(code)}
      </p>
      <small>À taper sur {location.host}/ensemble. Vous pouvez aussi envoyer le lien.</small>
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
