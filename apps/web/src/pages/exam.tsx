import type { ReactNode } from 'react'
import { MyExam } from '../features/papers/my-exam.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Page } from '../ui/layout.tsx'

export default function ExamPage(): ReactNode {
  return (
    <Page title="Mon EXETAT">
      <MyExam />
      <ButtonLink to="/epreuves" look="soft">
        Toutes les épreuves
      </ButtonLink>
    </Page>
  )
}
