import type { ReactNode } from 'react'
import { PlayReview } from '../features/review/play-review.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function ReviewPage(): ReactNode {
  const { kind, playId = '' } = useParams()
  const isContest = kind === 'concours'
  return (
    <Page title="Correction" width="medium">
      <PlayReview kind={isContest ? 'contest' : 'quiz'} playId={playId} />
      <ButtonLink to={isContest ? '/concours' : '/quiz'}>
        {isContest ? 'Retour au concours' : 'Retour au quiz'}
      </ButtonLink>
    </Page>
  )
}
