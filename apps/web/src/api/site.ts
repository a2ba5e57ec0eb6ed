import { createContext, use } from 'react'
import { type Outputs, trpc } from './trpc.ts'
import { useSession } from './session.ts'

export type Site = Outputs['site']['info']
export type Me = Outputs['account']['me']

export const SiteContext = createContext<Site | null>(null)

/** The settings that texts quote. They come with the page, so there is no loading state. */
export function useSite(): Site {
  const site = use(SiteContext)
  if (!site) throw new Error('useSite needs a SiteContext')
  return site
}

export function useMe(): Me | undefined {
  return trpc.account.me.useQuery(undefined, {
    enabled: useSession() === 'signedIn',
    staleTime: 60_000,
  }).data
}
