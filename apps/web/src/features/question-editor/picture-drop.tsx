import { sizeOfPicture } from '@champion/shared/pictures'
import { MAX_PICTURE_BYTES } from '@champion/shared/upload-limits'
import { type ReactNode, useEffect, useRef } from 'react'
import { problemOf, toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { useUpload } from '../../api/use-upload.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { PictureView } from '../../ui/rich-text.tsx'
import { typeInto } from '../../ui/use-draft.ts'

export interface Uploader {
  /** The team's pictures stay, and a player's go with their account. */
  isForTeam?: boolean
}

export function PictureDrop({
  label,
  isForTeam,
  onStored,
}: Uploader & { label: string; onStored: (src: string) => void }): ReactNode {
  const upload = useUpload({
    maxBytes: MAX_PICTURE_BYTES,
    read: (reply) => (JSON.parse(reply) as { src: string }).src,
  })
  // The form around it may have changed during the upload.
  const latest = useRef(onStored)
  useEffect(() => void (latest.current = onStored))
  function send(file: File): void {
    const path = isForTeam ? '/api/admin/pictures' : '/api/pictures'
    ensureGuest().then(
      () => upload.mutate({ path, file }, { onSuccess: (src) => latest.current(src) }),
      toastError,
    )
  }
  return (
    <>
      <FileDrop
        label={label}
        hint="JPEG, PNG ou WebP : elle sera allégée"
        progress={upload.progress}
        onFile={send}
      />
      {upload.error && <Notice tone="bad">{problemOf(upload.error).message}</Notice>}
    </>
  )
}

/** A field of its form, so a draft keeps it. */
export function PictureField({
  name,
  label,
  src,
  onChange,
  ...uploader
}: Uploader & {
  name: string
  label: string
  src: string
  onChange: (src: string) => void
}): ReactNode {
  const field = useRef<HTMLInputElement>(null)
  function choose(chosen: string): void {
    if (field.current) typeInto(field.current, chosen)
  }
  return (
    <>
      <input
        ref={field}
        name={name}
        hidden
        value={src}
        onChange={({ target }) => onChange(target.value)}
      />
      {src ? (
        <>
          <PictureView src={src} description="Image choisie" {...sizeOfPicture(src)} />
          <Button look="plain" small onClick={() => choose('')}>
            Enlever l’image
          </Button>
        </>
      ) : (
        <PictureDrop label={label} {...uploader} onStored={choose} />
      )}
    </>
  )
}
