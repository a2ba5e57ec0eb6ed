import type { ReactNode } from 'react'
import { Guide } from '../features/guides/guide.tsx'
import { TEACHER_TOPICS } from '../features/guides/teacher-topics.ts'
import { Page } from '../ui/layout.tsx'

export default function TeacherGuidePage(): ReactNode {
  return (
    <Page title="Guide de l’enseignant" intro="Tout est gratuit, et aucun argent n’est en jeu.">
      <Guide topics={TEACHER_TOPICS} />
    </Page>
  )
}
