import { WifiOff } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Button } from '../ui/button.tsx'
import { Empty, Loading, Notice } from '../ui/feedback.tsx'
import { StatusStrip } from '../ui/status-strip.tsx'
import { toast } from '../ui/toast.tsx'
import { useOnline } from '../ui/use-online.ts'
import { isTransient, problemOf } from './errors.ts'

export interface Query<Data> {
  data: Data | undefined
  error: unknown
  refetch: () => unknown
}

/** A query's result is a union of states, from which a plain `Data` parameter is not inferred. */
export type DataOf<Result extends Query<unknown>> = NonNullable<Result['data']>

interface QueryStateProps<Result extends Query<unknown>> {
  query: Result
  errorToast?: readonly [title: string, text: string]
  children: (data: DataOf<Result>) => ReactNode
}

export function useErrorToast(
  error: unknown,
  [title, text]: readonly [string?, string?] = [],
): void {
  const hasFailed = Boolean(error)
  useEffect(() => {
    if (hasFailed && title) toast({ title, text, tone: 'bad' })
  }, [hasFailed, title, text])
}

/** A screen's loading, offline and error states. A failed refresh keeps the screen, and warns. */
export function QueryState<Result extends Query<unknown>>({
  query: { data, error, refetch },
  errorToast,
  children,
}: QueryStateProps<Result>): ReactNode {
  useErrorToast(error, errorToast)
  // Offline, the frame has its own strip.
  const isOnline = useOnline()
  if (data !== undefined && data !== null) {
    return (
      <>
        {Boolean(error) && isOnline && (
          <StatusStrip>
            Actualisation impossible : ces informations ont peut-être changé.
          </StatusStrip>
        )}
        {children(data)}
      </>
    )
  }
  if (!error) return <Loading />
  if (!isTransient(error)) return <Notice tone="bad">{problemOf(error).message}</Notice>
  return (
    <Empty icon={WifiOff}>
      <p role="alert">{problemOf(error).message}</p>
      <Button look="soft" onClick={() => void refetch()}>
        Réessayer
      </Button>
    </Empty>
  )
}
