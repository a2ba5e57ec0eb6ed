import { createContext } from 'react'

/** By field name. */
export type Typed = Record<string, string | boolean>

export interface Drafts {
  read: (name: string) => Typed | null
  write: (name: string, typed: Typed, secrets: Typed) => void
  drop: (name: string) => void
  /** It is dropped if the request that follows succeeds. */
  markSent: (name: string) => void
  /** Its request may have had its effect, with the reply lost. */
  wasSent: (name: string) => boolean
}

export const DraftsContext = createContext<Drafts | null>(null)
/** Tells apart the look-alike forms of a list. */
export const DraftScope = createContext('')
