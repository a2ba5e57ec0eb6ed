import type { ReactNode } from 'react'
import { useIsPlayer } from '../api/session.ts'
import { Conversation } from '../features/contact/conversation.tsx'
import { Page } from '../ui/layout.tsx'
import { Navigate, useParams, useSearchParams } from '../ui/navigation.tsx'

export default function ConversationPage(): ReactNode {
  const id = useParams().id ?? ''
  const ticket = useSearchParams()[0].get('cle') ?? undefined
  const isPlayer = useIsPlayer()
  if (!isPlayer && !ticket) return <Navigate to="/login" state={{ from: `/conversation/${id}` }} />
  return (
    <Page title="Conversation" width="medium">
      <Conversation id={id} ticket={ticket} />
    </Page>
  )
}
