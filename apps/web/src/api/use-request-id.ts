import { useRef } from 'react'
import { newRequestId } from './request-id.ts'

export interface RequestIds {
  /** The same id for as long as the same thing is asked, so that a retry has one effect. */
  idFor: (...asked: unknown[]) => string
  /** Once it has succeeded, asking the same again is a new request. */
  forget: () => void
}

export function useRequestId(): RequestIds {
  const last = useRef<{ asked: string; id: string }>(null)
  return {
    idFor(...values) {
      const asked = JSON.stringify(values)
      if (last.current?.asked !== asked) last.current = { asked, id: newRequestId() }
      return last.current.id
    },
    forget: () => void (last.current = null),
  }
}
