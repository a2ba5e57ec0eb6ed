import type { ReactNode } from 'react'
import { Contest } from '../features/contest/contest.tsx'
import { TimedPlay } from '../features/play/timed-play.tsx'

export default function ContestPage(): ReactNode {
  return <Contest Play={TimedPlay} />
}
