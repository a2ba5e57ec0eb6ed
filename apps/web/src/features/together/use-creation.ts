import { useMutation } from '@tanstack/react-query'
import { toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { navigate } from '../../ui/navigation.tsx'

export interface Creation<Asked> {
  isPending: boolean
  error: unknown
  mutate: (asked: Asked) => void
}

/** Makes something once, however often it is asked, then opens the screen that `create` names. */
export function useCreation<Asked>(
  create: (asked: Asked, requestId: string) => Promise<string>,
  { replace = false, toastsError = false } = {},
): Creation<Asked> {
  const request = useRequestId()
  const creation = useMutation({
    async mutationFn(asked: Asked) {
      await ensureGuest()
      return create(asked, request.idFor(asked))
    },
    meta: { replacesScreen: true },
    onError: (error) => toastsError && toastError(error),
  })
  return {
    isPending: creation.isPending,
    error: creation.error,
    // Unlike the mutation's own, this callback is dropped once its screen is gone.
    mutate: (asked) =>
      creation.mutate(asked, {
        onSuccess(path) {
          request.forget()
          navigate(path, { replace })
        },
      }),
  }
}
