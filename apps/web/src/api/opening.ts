import type { Opening } from '@champion/server/router'
import { createContext, use, useState } from 'react'

export type { Opening }

export const OpeningContext = createContext<Opening | null>(null)

/** The question that came in the page's HTML, and what a visitor answered before the app started. */
export function useOpening<Kind extends Opening['kind']>(
  kind: Kind,
): Extract<Opening, { kind: Kind }> | undefined {
  const [opening] = useState(use(OpeningContext))
  return opening?.kind === kind ? (opening as Extract<Opening, { kind: Kind }>) : undefined
}
