import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { useMe } from '../api/site.ts'
import { Button } from '../ui/button.tsx'
import { copyText } from '../ui/copy.ts'
import { type Closable, Dialog } from '../ui/dialog.tsx'
import { Actions } from '../ui/layout.tsx'
import { Mascot } from '../ui/mascot.tsx'
import { ChatButtons } from './chat-buttons.tsx'
import { drawResult, type SharedResult } from './draw-result.ts'
import styles from './share-dialog.module.css'
import { useHost } from './use-host.ts'

const FILE_NAME = 'champion-quiz.jpg'

interface Picture {
  src: string
  file: File
}

function usePicture(
  result: SharedResult,
  name?: string,
): [Picture | undefined, RefObject<HTMLDivElement | null>] {
  const model = useRef<HTMLDivElement>(null)
  const [picture, setPicture] = useState<Picture>()
  const draw = useEffectEvent(async () => {
    const mascot = model.current?.querySelector('svg')
    const canvas = mascot && (await drawResult(mascot, result, name))
    canvas?.toBlob(
      (blob) => {
        if (blob)
          setPicture({
            src: canvas.toDataURL('image/jpeg', 0.85),
            file: new File([blob], FILE_NAME, { type: blob.type }),
          })
      },
      'image/jpeg',
      0.85,
    )
  })
  // The link is shared all the same without it.
  useEffect(() => void draw().catch(() => undefined), [])
  return [picture, model]
}

export function ShareDialog({ onClose, ...result }: SharedResult & Closable): ReactNode {
  const { text, path } = result
  const host = useHost()
  const me = useMe()
  const [picture, model] = usePicture(result, me?.publicName)
  const message = `${text} ${location.origin}${path}`

  function shareElsewhere(): void {
    if (typeof navigator.share !== 'function')
      return void copyText(message, 'Résultat copié : collez-le où vous voulez')
    const files = picture ? [picture.file] : []
    navigator
      .share({ text: message, ...(navigator.canShare?.({ files }) && { files }) })
      .catch(() => undefined)
  }

  // Out of the result's card, whose colours it would take.
  return createPortal(
    <Dialog title="Partager mon résultat" onClose={onClose}>
      <div ref={model} className={styles.picture}>
        {picture ? (
          <img src={picture.src} alt={`${result.title} : ${result.score}`} />
        ) : (
          <Mascot mood="cheering" size={240} />
        )}
      </div>
      <Button look="gold" onClick={shareElsewhere}>
        {typeof navigator.share === 'function' ? 'Envoyer l’image et le lien' : 'Copier le lien'}
      </Button>
      <Actions>
        <ChatButtons text={text} path={path} />
      </Actions>
      {!host.isTelegram && (
        <Button
          look="plain"
          small
          disabled={!picture}
          onClick={() => picture && host.download(picture.src, FILE_NAME)}
        >
          Enregistrer l’image
        </Button>
      )}
    </Dialog>,
    document.body,
  )
}
