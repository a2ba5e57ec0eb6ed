import type { LiveQuestion, Verdict } from '@champion/shared/play'

interface OpenPlay {
  playId: string
  question: LiveQuestion
  lostPosition?: number
}

/** A contest's reply has no verdict. */
export interface Reply {
  next: LiveQuestion | null
  verdict?: Verdict
  correctChoice?: number
  isLate?: true
}

/** What a game hands to the screen that plays it. */
export interface RunningPlay<Sent extends Reply> {
  open: OpenPlay
  send: (answer: { playId: string; position: number; choice: number | null }) => Promise<Sent>
  /** `loss` says why the last question was lost, when that was not the player's doing. */
  onEnd: (reply: Sent, loss: string | undefined) => void
  onRefused: (error: unknown) => void
}
