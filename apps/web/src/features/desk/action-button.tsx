import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { fetchFile } from '../../api/files.ts'
import { Button, type Look } from '../../ui/button.tsx'
import { toast } from '../../ui/toast.tsx'

interface ActionButtonProps extends Pick<Look, 'look'> {
  label: string
  send: () => Promise<unknown>
  /** The toast that confirms it. */
  done: string
}

/** For a step that needs no confirmation, because it can be undone. */
export function ActionButton({ label, send, done, look = 'soft' }: ActionButtonProps): ReactNode {
  const action = useMutation({
    mutationFn: send,
    onSuccess: () => toast({ title: done }),
    onError: (error) => toastError(error),
  })
  return (
    <Button look={look} small disabled={action.isPending} onClick={() => action.mutate()}>
      {label}
    </Button>
  )
}

export function DownloadButton({
  label,
  path,
  fileName,
}: {
  label: string
  path: string
  fileName: string
}): ReactNode {
  async function download(): Promise<void> {
    const href = URL.createObjectURL(await fetchFile(path))
    Object.assign(document.createElement('a'), { href, download: fileName }).click()
    setTimeout(() => URL.revokeObjectURL(href), 60_000)
  }
  return <ActionButton label={label} send={download} done="Fichier téléchargé" />
}
