import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { isTransient, problemOf } from '../../api/errors.ts'
import { insist } from '../../api/insist.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Inputs } from '../../api/trpc.ts'
import type { LiveRoom } from './use-room.ts'

/** So that an answer given without signal outlives a reload. */
const lastAnswer = playerSlot<Inputs['room']['answer']>('room-answer')

interface RoomAnswer {
  choice: number | null
  isStored: boolean
  refusal: string | null
  choose: (choice: number) => void
}

/** For one question: its component has the position as its key. */
export function useRoomAnswer({ code, view }: LiveRoom, position: number): RoomAnswer {
  const [tapped, setTapped] = useState(() => {
    const last = lastAnswer.read()
    return last?.code === code && last.position === position ? last.choice : null
  })
  const [confirmed, setConfirmed] = useState<number | null>(null)
  const [refusal, setRefusal] = useState<string | null>(null)
  const stored = view.me?.choice ?? confirmed
  const isWaiting = tapped !== null && stored === null && !refusal
  const send = useEffectEvent((shouldGoOn: () => boolean) =>
    insist(() => api.room.answer.mutate({ code, position, choice: tapped ?? 0 }), {
      shouldGoOn,
    }).then(
      ({ choice }) => setConfirmed(choice),
      (error: unknown) => isTransient(error) || setRefusal(problemOf(error).message),
    ),
  )
  useEffect(() => {
    let isWanted = isWaiting
    if (isWanted) void send(() => isWanted)
    return () => void (isWanted = false)
  }, [isWaiting])
  const hasTapped = useRef(false)
  return {
    choice: stored ?? (refusal ? null : tapped),
    isStored: stored !== null,
    refusal,
    choose(choice) {
      if (hasTapped.current) return
      hasTapped.current = true
      lastAnswer.write({ code, position, choice })
      setTapped(choice)
    },
  }
}
