import type { ReactNode } from 'react'
import { Duel } from '../features/duel/duel.tsx'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { useCode } from '../features/together/code-screen.tsx'
import { Page } from '../ui/layout.tsx'

export default function DuelPage(): ReactNode {
  return (
    <Page width="medium">
      <Duel code={useCode()} play={(running) => <TimedPlay {...running} />} />
    </Page>
  )
}
