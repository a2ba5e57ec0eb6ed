import { MINUTE, SECOND } from '@champion/shared/time'
import { useEffect, useRef, useState } from 'react'
import type { Query } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import type { Deposit } from './deposit-item.tsx'

const BRISK_FOR_MS = 2 * MINUTE

/** The player's deposits, read again while one waits. When it ends, the whole screen is read again. */
export function useDeposits(): Query<Deposit[]> {
  const utils = trpc.useUtils()
  const query = trpc.wallet.deposits.useQuery()
  const waiting = query.data?.flatMap(({ id, status }) => (status === 'pending' ? id : [])) ?? []
  const key = waiting.join()
  const before = useRef(waiting)
  const [isBrisk, setBrisk] = useState(true)
  useEffect(() => {
    if (before.current.some((id) => !key.includes(id)))
      void utils.invalidate(undefined, undefined, { cancelRefetch: false })
    before.current = key ? key.split(',') : []
    const timer = setTimeout(() => setBrisk(false), BRISK_FOR_MS)
    return () => {
      clearTimeout(timer)
      setBrisk(true)
    }
  }, [key, utils])
  trpc.wallet.deposits.useQuery(undefined, {
    enabled: key !== '',
    refetchInterval: isBrisk ? 3 * SECOND : 30 * SECOND,
  })
  return query
}
