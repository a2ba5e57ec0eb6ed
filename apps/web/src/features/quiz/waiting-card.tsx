import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { Loading } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'

export function Reconnecting(): ReactNode {
  return (
    <Card hero centered>
      <h1>Une partie est en cours</h1>
      <p>
        Elle reprendra ici dès que le réseau le permettra. Le chrono de la question ouverte continue
        de tourner ; les suivantes vous attendent pendant dix minutes.
      </p>
      <Loading />
    </Card>
  )
}

export function Queueing({ onCancel }: { onCancel: () => void }): ReactNode {
  return (
    <Card hero centered>
      <h1>Il y a beaucoup de monde</h1>
      <p>
        Rien n’a été débité. Restez sur cet écran : votre partie commencera toute seule dès qu’une
        place se libère. Nous essayons pendant deux minutes.
      </p>
      <Button look="soft" onClick={onCancel}>
        Annuler
      </Button>
    </Card>
  )
}
