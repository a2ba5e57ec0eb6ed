import type { ReactNode } from 'react'
import { OwnedCourse } from '../features/catalogue/owned-course.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function CoursePage(): ReactNode {
  const { courseId: id = '' } = useParams()
  return <OwnedCourse id={id} />
}
