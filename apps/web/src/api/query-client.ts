import { MutationCache, onlineManager, QueryClient } from '@tanstack/react-query'
import { isTransient } from './errors.ts'

export function createQueryClient(): QueryClient {
  // It assumes a network at the start, so a page loaded without one would not notice its return.
  if (typeof document !== 'undefined') onlineManager.setOnline(navigator.onLine)
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // Nothing outlives its screen, so a balance is never shown from an earlier visit.
      queries: {
        gcTime: 0,
        networkMode: 'always',
        refetchOnReconnect: true,
        // 3G often drops and comes back with no event.
        refetchInterval: ({ state }) => Boolean(state.error) && isTransient(state.error) && 8000,
        retry: (failures, error) => failures < 2 && navigator.onLine && isTransient(error),
      },
      // Offline, a payment fails at once instead of leaving by itself later.
      mutations: { networkMode: 'always' },
    },
    // Even a refusal or a lost reply can mean that the screen is out of date.
    mutationCache: new MutationCache({
      onSettled(_data, error, _input, _context, { meta }) {
        if (error || !meta?.replacesScreen) void client.invalidateQueries()
      },
    }),
  })
  return client
}

/** A `staleTime` for what is never read again once it has come. A failure is still tried again. */
export const onceLoaded = ({ state }: { state: { data: unknown } }): 'static' | 0 =>
  state.data === undefined ? 0 : 'static'
