import { MINUTE, SECOND } from '@champion/shared/time'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useId, useState } from 'react'
import { isTransient, toastError } from '../api/errors.ts'
import { Button, type Look } from '../ui/button.tsx'
import type { Children } from '../ui/layout.tsx'
import { useHost } from './use-host.ts'

interface DownloadButtonProps extends Children, Look {
  fetchLink: () => Promise<{ path: string; fileName: string }>
}

/** The shortest link lives five minutes. */
const FRESH_FOR_MS = 4 * MINUTE
/** Telegram on Android drops a download that is asked for over 10 s after the tap. */
const TAP_HOLDS_FOR_MS = 5 * SECOND

/** Downloads from a signed link, which in Telegram is fetched before the tap. */
export function DownloadButton({ fetchLink, children, ...look }: DownloadButtonProps): ReactNode {
  const host = useHost()
  const [state, setState] = useState<'idle' | 'waiting' | 'asked'>('idle')
  const link = useQuery({
    queryKey: ['download', useId()],
    queryFn: fetchLink,
    enabled: host.isTelegram,
    staleTime: FRESH_FOR_MS,
    refetchInterval: FRESH_FOR_MS - MINUTE,
    retry: false,
  })

  async function download(): Promise<void> {
    const tappedAt = Date.now()
    const isReady =
      host.isTelegram && link.isSuccess && tappedAt - link.dataUpdatedAt < FRESH_FOR_MS
    if (isReady) host.download(link.data.path, link.data.fileName)
    setState(isReady ? 'asked' : 'waiting')
    // Asked even then: a download that is refused shows nothing, and this says why.
    const { data, error } = await link.refetch()
    if (isReady && error && isTransient(error)) return
    if (error || !data) {
      setState('idle')
      return toastError(error, 'Téléchargement impossible')
    }
    if (!isReady) host.download(data.path, data.fileName, Date.now() - tappedAt > TAP_HOLDS_FOR_MS)
    setState('asked')
  }

  return (
    <>
      <Button {...look} disabled={state === 'waiting'} onClick={() => void download()}>
        {children}
      </Button>
      {host.isTelegram && state === 'asked' && (
        <small>Le téléchargement ne démarre pas ? Touchez de nouveau le bouton.</small>
      )}
    </>
  )
}
