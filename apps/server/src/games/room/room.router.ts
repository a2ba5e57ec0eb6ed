import { idField, nameField, tokenField } from '@champion/shared/fields'
import { MAX_SET_QUESTIONS } from '@champion/shared/together'
import { z } from 'zod'
import {
  freeProcedure,
  publicProcedure,
  router,
  timedFreeProcedure,
  visitorProcedure,
} from '../../transport/trpc.ts'
import { choiceField } from '../engine/play.input.ts'
import { sourceInput } from '../sets/source.ts'
import { askerOf, codeInput } from '../together/codes.ts'
import { resultsOf } from '../together/results.ts'
import { answerInRoom } from './answer-room.ts'
import { followRoom } from './follow-room.ts'
import { advanceRoom, createRoom, endRoom, removeFromRoom, setRoomLocked } from './host-room.ts'
import { joinRoom, readRoomDoor } from './join-room.ts'
import { readOwnRoom } from './read-room.ts'
import { viewOf } from './room-view.ts'
import { listOwnRooms, readRoomWork } from './room-work.ts'

const SECONDS_HINT = 'Choisissez de 5 à 300 secondes par question, ou aucune limite.'

export const roomRouter = router({
  create: freeProcedure
    .input(
      sourceInput.extend({
        requestId: idField,
        seconds: z
          .int(SECONDS_HINT)
          .min(5, SECONDS_HINT)
          .max(300, SECONDS_HINT)
          .nullable()
          .default(30),
        speedCounts: z.boolean().default(false),
        classId: idField.optional(),
      }),
    )
    .mutation(({ ctx, input }) => createRoom(ctx.deps, askerOf(ctx), input)),
  mine: freeProcedure.query(({ ctx }) => listOwnRooms(ctx.deps, ctx.actor)),
  door: visitorProcedure
    .input(codeInput)
    .query(({ ctx, input }) => readRoomDoor(ctx.deps, askerOf(ctx), input.code)),
  join: freeProcedure
    .input(codeInput.extend({ name: nameField('Nom', 40) }))
    .mutation(({ ctx, input }) => joinRoom(ctx.deps, askerOf(ctx), input)),
  state: freeProcedure.input(codeInput).query(async ({ ctx, input }) => {
    const room = await readOwnRoom(ctx.deps, ctx.deps.hot, askerOf(ctx), input.code)
    return viewOf(room, ctx.actor.userId, ctx.deps.clock.now())
  }),
  follow: publicProcedure
    .input(z.object({ ticket: tokenField }))
    .subscription(({ ctx, input, signal }) => followRoom(ctx.deps, input.ticket, signal)),
  answer: timedFreeProcedure
    .input(
      codeInput.extend({ position: z.int().min(1).max(MAX_SET_QUESTIONS), choice: choiceField }),
    )
    .mutation(({ ctx, input }) => answerInRoom(ctx.deps, askerOf(ctx), input, ctx.timing)),
  advance: freeProcedure
    .meta({ isHot: true })
    .input(codeInput.extend({ step: z.int().min(0) }))
    .mutation(({ ctx, input }) => advanceRoom(ctx.deps, ctx.actor, input)),
  end: freeProcedure
    .input(codeInput)
    .mutation(({ ctx, input }) => endRoom(ctx.deps, ctx.actor, input.code)),
  lock: freeProcedure
    .input(codeInput.extend({ isLocked: z.boolean() }))
    .mutation(({ ctx, input }) => setRoomLocked(ctx.deps, ctx.actor, input)),
  remove: freeProcedure
    .input(codeInput.extend({ seatId: idField }))
    .mutation(({ ctx, input }) => removeFromRoom(ctx.deps, ctx.actor, input)),
  report: freeProcedure
    .input(codeInput)
    .query(async ({ ctx, input }) =>
      resultsOf(await readRoomWork(ctx.deps, ctx.actor.userId, input.code)),
    ),
})
