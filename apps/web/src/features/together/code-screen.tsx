import { tidyCode } from '@champion/shared/codes'
import type { ReactNode } from 'react'
import { problemOf } from '../../api/errors.ts'
import { type DataOf, type Query, QueryState } from '../../api/query-state.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { useParams } from '../../ui/navigation.tsx'
import { CodeEntry } from './code-entry.tsx'

export const useCode = (): string => tidyCode(useParams().code ?? '')

/** As `QueryState`, and a wrong code can be typed again. */
export function CodeScreen<Result extends Query<unknown>>({
  query,
  children,
}: {
  query: Result
  children: (data: DataOf<Result>) => ReactNode
}): ReactNode {
  const isUnknown = problemOf(query.error).code === 'CODE_UNKNOWN'
  if (!isUnknown) return <QueryState query={query}>{children}</QueryState>
  return (
    <>
      <h1>Code introuvable</h1>
      <Notice tone="bad">{problemOf(query.error).message}</Notice>
      <CodeEntry />
    </>
  )
}
