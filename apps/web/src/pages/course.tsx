import type { ReactNode } from 'react'
import { useParams } from 'react-router'
import { OwnedCourse } from '../features/catalogue/owned-course.tsx'

export default function CoursePage(): ReactNode {
  const { courseId: id = '' } = useParams()
  return <OwnedCourse id={id} />
}
