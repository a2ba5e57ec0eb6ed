import { DAY } from '@champion/shared/time'
import { withPictureInline } from '../../bank/media/pictures.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { openTicket, signTicket } from '../../platform/signed-ticket.ts'
import { readRoom } from './read-room.ts'
import { type RoomView, viewOf } from './room-view.ts'
import { nextChange } from './room-watch.ts'

/** `EventSource` sends no header, and a sign-in's token must stay out of addresses. */
export const streamTicket = (scope: Scope, code: string, userId: string): string =>
  signTicket(scope, 'room', [code, userId], DAY)

function changesBetween(before: RoomView | undefined, after: RoomView): Partial<RoomView> {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before?.[name as keyof RoomView]),
    ),
  )
}

/** The whole view first, then the fields that change. */
export async function* followRoom(
  deps: Deps,
  ticket: string,
  signal?: AbortSignal,
): AsyncGenerator<Partial<RoomView>> {
  const [code = '', userId = ''] = openTicket(deps, 'room', ticket)
  let sent: RoomView | undefined
  let room = await readRoom(deps.hot, code, [userId])
  while (room) {
    const view = viewOf(room, userId, deps.clock.now())
    const changes = changesBetween(sent, view)
    // A phone times each question from when it heard of it.
    if (view.step !== sent?.step) changes.closesInMs = view.closesInMs
    else delete changes.closesInMs
    if (changes.question) changes.question = await withPictureInline(deps, changes.question)
    if (Object.keys(changes).length > 0) yield changes
    sent = view
    if (view.phase === 'podium' || view.me?.isRemoved) return
    room = await nextChange(deps, { code, userId }, room, signal)
  }
}
