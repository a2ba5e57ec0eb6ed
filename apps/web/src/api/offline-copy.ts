import { useEffect } from 'react'
import { isTransient } from './errors.ts'
import type { DataOf, Query } from './query-state.tsx'
import { playerSlot } from './storage.ts'

/** Keeps a query's last result on the phone, and serves it when the network fails. Never for money. */
export function useOfflineCopy<Result extends Query<unknown>>(
  name: string,
  query: Result,
): Query<DataOf<Result>> & { isCopy: boolean } {
  const { error, refetch } = query
  const data = query.data as DataOf<Result> | undefined
  useEffect(() => {
    if (data !== undefined) playerSlot(name).write(data)
  }, [name, data])

  const copy = error && isTransient(error) ? (data ?? playerSlot<DataOf<Result>>(name).read()) : null
  return copy
    ? { data: copy, error: null, refetch, isCopy: true }
    : { data, error, refetch, isCopy: false }
}
