import { displayOf } from '@champion/shared/formula/render'
import type { Display } from '@champion/shared/question'
import { promptOf } from '../../bank/questions/content.ts'
import type { RoomNow, SeatNow } from './read-room.ts'
import { clockOf, isOver, type RoomTally } from './room.rules.ts'

/** What one phone shows. For a player, nothing in it grows with the room. */
export interface RoomView extends Pick<RoomNow, 'step' | 'phase' | 'total' | 'seconds'> {
  question: { position: number; text: string; options: string[]; display?: Display } | null
  /** Until the open question closes, the pause before its clock included. */
  closesInMs: number | null
  reveal: {
    correctChoice: number
    explanation: string | null
    spread: number[]
    display?: Display
  } | null
  standings: {
    playerCount: number
    top: (Omit<RoomTally['top'][number], 'id'> & { id?: string })[]
  } | null
  /** Null for the host. `gained` is known from the reveal. */
  me:
    | (Pick<SeatNow, 'isRemoved' | 'points' | 'rank'> & {
        choice: number | null
        gained: number | null
      })
    | null
  host: {
    isLocked: boolean
    players: (Pick<SeatNow, 'id' | 'name' | 'avatar' | 'points' | 'rank'> & {
      hasAnswered: boolean
    })[]
  } | null
}

function hostView({ isLocked, seats }: RoomNow): RoomView['host'] {
  return {
    isLocked,
    players: seats
      .filter(({ isRemoved }) => !isRemoved)
      .sort((a, b) => b.points - a.points || a.id.localeCompare(b.id))
      .map(({ id, name, avatar, points, rank, answer }) => ({
        id,
        name,
        avatar,
        points,
        rank,
        hasAnswered: answer !== null,
      })),
  }
}

/** The host gets no key before the reveal either, as their screen may be on a wall. */
export function viewOf(room: RoomNow, userId: string, now: Date): RoomView {
  const { step, total, seconds, position, tally } = room
  const seat = room.seats.find((each) => each.userId === userId)
  const isHost = room.userId === userId
  const isOut = !isHost && seat?.isRemoved !== false
  const phase = isOver(room, now) ? 'podium' : room.phase
  const question = !isOut && (phase === 'question' || phase === 'reveal') ? room.question : null
  const clock = phase === 'question' && clockOf(room)
  const isRevealed = phase === 'reveal' && question && tally
  return {
    step,
    phase,
    total,
    seconds,
    question: question && {
      position,
      text: question.text,
      options: question.options,
      display: question.rich && promptOf(question).display,
    },
    closesInMs: clock
      ? Math.max(0, clock.questionStartsAt.getTime() + clock.questionMs - now.getTime())
      : null,
    reveal: isRevealed
      ? {
          correctChoice: question.answerIndex,
          explanation: question.explanation,
          spread: tally.spread,
          display:
            question.rich && displayOf({ markup: question.rich.markup }, [question.explanation]),
        }
      : null,
    standings:
      tally && !isOut && phase !== 'question'
        ? {
            playerCount: tally.playerCount,
            // A name is reported by its id, which only the podium spends bytes on.
            top: tally.top.map(({ id, ...row }) => (phase === 'podium' ? { id, ...row } : row)),
          }
        : null,
    me: isHost
      ? null
      : {
          isRemoved: isOut,
          points: seat?.points ?? 0,
          rank: seat?.rank ?? null,
          choice: seat?.answer?.choice ?? null,
          gained: isRevealed ? (seat?.answer?.points ?? 0) : null,
        },
    host: isHost ? hostView(room) : null,
  }
}
