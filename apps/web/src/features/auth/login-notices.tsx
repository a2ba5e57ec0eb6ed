import type { ReactNode } from 'react'
import { farewellStore } from '../../api/session.ts'
import { useSite } from '../../api/site.ts'
import { Notice } from '../../ui/feedback.tsx'
import { useStore } from '../../ui/store.ts'

export function FarewellNotice(): ReactNode {
  const farewell = useStore(farewellStore)
  if (!farewell?.text) return null
  return (
    <Notice>
      <strong>{farewell.title}.</strong> {farewell.text}
    </Notice>
  )
}

export function ConfirmationNotice(): ReactNode {
  const { mode } = useSite()
  return (
    <Notice>
      Un lien de confirmation va vous être envoyé par e-mail : ouvrez-le, puis connectez-vous. S’il
      n’arrive pas, regardez dans les indésirables ou redemandez-le ci-dessous.
      {mode === 'demo' &&
        ' En mode démo sans serveur d’e-mail, ce lien s’affiche dans le terminal.'}
    </Notice>
  )
}
