import { useOfflineCopy } from '../../api/offline-copy.ts'
import { useIsPlayer } from '../../api/session.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'

/** The phone's copy is the way to downloaded homework when there is no network. */
export function useOwnClasses(): Outputs['classes']['mine'] | undefined {
  return useOfflineCopy(
    'classes',
    trpc.classes.mine.useQuery(undefined, { enabled: useIsPlayer() }),
  ).data
}
