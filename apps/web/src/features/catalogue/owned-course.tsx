import type { ReactNode } from 'react'
import { useFilesKept } from '../../api/keep-offline.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { COURSE } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { Page } from '../../ui/layout.tsx'
import { CourseReader } from './course-reader.tsx'

export function OwnedCourse({ id }: { id: string }): ReactNode {
  const query = useOfflineCopy(COURSE + id, trpc.catalogue.course.useQuery({ id }), {
    warnsIfUnsaved: true,
  })
  useFilesKept(query.data)
  return (
    <Page title={query.data?.title ?? 'Ma formation'} width="medium">
      <QueryState query={query}>{(course) => <CourseReader course={course} />}</QueryState>
    </Page>
  )
}
