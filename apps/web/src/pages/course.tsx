import type { ReactNode } from 'react'
import { useParams } from 'react-router'
import { useOfflineCopy } from '../api/offline-copy.ts'
import { QueryState } from '../api/query-state.tsx'
import { trpc } from '../api/trpc.ts'
import { CourseReader } from '../features/catalogue/course-reader.tsx'
import { COURSE } from '../features/catalogue/kept-courses.ts'
import { Page } from '../ui/layout.tsx'

export default function CoursePage(): ReactNode {
  const { courseId: id = '' } = useParams()
  const query = useOfflineCopy(COURSE + id, trpc.catalogue.course.useQuery({ id }), {
    warnsIfUnsaved: true,
  })
  return (
    <Page title={query.data?.title ?? 'Ma formation'} width="medium">
      <QueryState query={query}>{(course) => <CourseReader course={course} />}</QueryState>
    </Page>
  )
}
