import type { AppCode } from '@champion/shared/errors'
import { toast } from '../ui/toast.tsx'

export interface Problem {
  /** NETWORK: no answer came, so the request may or may not have been carried out. */
  code: AppCode | 'INTERNAL' | 'NETWORK'
  message: string
  field?: string
}

interface ServerError {
  message: string
  data?: { appCode?: Problem['code']; field?: string }
}

export function problemOf(error: unknown): Problem {
  const { message, data } = (error ?? {}) as ServerError
  if (data?.appCode) return { code: data.appCode, message, field: data.field }
  return {
    code: 'NETWORK',
    message: 'Connexion impossible. Vérifiez votre réseau, puis réessayez.',
  }
}

/** Whether the same request could succeed if sent again. */
export function isTransient(error: unknown): boolean {
  return ['NETWORK', 'INTERNAL', 'STILL_WORKING'].includes(problemOf(error).code)
}

export function toastError(error: unknown, title = 'Erreur'): void {
  toast({ title, text: problemOf(error).message, tone: 'bad' })
}

/** The props that show a mutation's progress and refusal on a `Form`. */
export function formState({ isPending, error }: { isPending: boolean; error: unknown }): {
  isBusy: boolean
  error: Problem | null
} {
  return { isBusy: isPending, error: error ? problemOf(error) : null }
}
