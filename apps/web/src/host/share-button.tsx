import { useMutation } from '@tanstack/react-query'
import { Share2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { toastError } from '../api/errors.ts'
import { Button } from '../ui/button.tsx'
import type { SharedResult } from './draw-result.ts'

export function ShareButton(result: SharedResult): ReactNode {
  // Its code may not come on a dead network, which must not cost the result its screen.
  const dialog = useMutation({
    mutationFn: () => import('./share-dialog.tsx'),
    meta: { replacesScreen: true },
    onError: (error) => toastError(error),
  })
  if (import.meta.env.SSR) return null
  return (
    <>
      <Button look="soft" disabled={dialog.isPending} onClick={() => dialog.mutate()}>
        <Share2 />
        Partager
      </Button>
      {dialog.data && <dialog.data.ShareDialog {...result} onClose={dialog.reset} />}
    </>
  )
}
