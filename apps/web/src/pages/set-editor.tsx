import type { ReactNode } from 'react'
import { EditedSet, NewSet } from '../features/sets/set-editor.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function SetEditorPage(): ReactNode {
  const { id } = useParams()
  return (
    <Page title={id ? 'Modifier le questionnaire' : 'Nouveau questionnaire'} width="medium">
      {id ? <EditedSet id={id} /> : <NewSet />}
    </Page>
  )
}
