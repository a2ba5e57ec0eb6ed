import { CircleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../ui/button.tsx'
import { Emblem } from '../ui/feedback.tsx'
import { Card, Page } from '../ui/layout.tsx'

export interface StopScreenProps {
  title: string
  text: string
  action?: [label: string, run: () => void]
}

/** For when the app cannot go on: it says why, and what to do. */
export function StopScreen({
  title,
  text,
  action = ['Recharger la page', () => location.reload()],
}: StopScreenProps): ReactNode {
  return (
    <Page width="narrow">
      <Card centered>
        <Emblem icon={CircleAlert} tone="warn" />
        <h1>{title}</h1>
        <p role="alert">{text}</p>
        <Button onClick={action[1]}>{action[0]}</Button>
      </Card>
    </Page>
  )
}
