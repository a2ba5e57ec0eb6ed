import { createContext, use } from 'react'
import { useOfflineCopy } from './offline-copy.ts'
import type { Query } from './query-state.tsx'
import { useIsPlayer } from './session.ts'
import { type Outputs, trpc } from './trpc.ts'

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
    enabled: useIsPlayer(),
    staleTime: 60_000,
  }).data
}

export type Progress = Outputs['progress']['summary']

/** The phone's copy stands in for it offline. */
export function useProgress(): Query<Progress> {
  return useOfflineCopy(
    'progress',
    trpc.progress.summary.useQuery(undefined, { enabled: useIsPlayer(), staleTime: 30_000 }),
  )
}

/** A first read that is still under way may predate the XP, and would not be made again. */
export async function refreshProgress({
  progress,
}: ReturnType<typeof trpc.useUtils>): Promise<void> {
  await progress.summary.cancel()
  await progress.badges.cancel()
  await progress.invalidate()
}
