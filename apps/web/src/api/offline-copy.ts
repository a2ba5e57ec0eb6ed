import { useEffect, useMemo } from 'react'
import { toast } from '../ui/toast.tsx'
import { isTransient } from './errors.ts'
import type { DataOf, Query } from './query-state.tsx'
import { playerSlot, STORAGE_FAILED } from './storage.ts'

/**
 * Keeps a query's last result on the phone, and shows it until the network gives a newer one.
 * `isCopy` is set once that has failed. Never for money.
 */
export function useOfflineCopy<Result extends Query<unknown>>(
  name: string,
  query: Result,
  { warnsIfUnsaved = false } = {},
): Query<DataOf<Result>> & { isCopy: boolean } {
  const { error, refetch } = query
  const fresh = query.data as DataOf<Result> | undefined
  const saved = useMemo(() => playerSlot<DataOf<Result>>(name).read(), [name])
  const isRefused = Boolean(error) && !isTransient(error)
  useEffect(() => {
    if (isRefused) playerSlot(name).clear()
    else if (fresh !== undefined && !playerSlot(name).write(fresh) && warnsIfUnsaved)
      toast(STORAGE_FAILED)
  }, [name, fresh, isRefused, warnsIfUnsaved])

  const data = isRefused ? undefined : (fresh ?? saved ?? undefined)
  return { data, error: data ? null : error, refetch, isCopy: Boolean(data && error) }
}
