import { addMs, SECOND } from '@champion/shared/time'
import { sheetOf } from '../games/engine/play.row.ts'
import { authenticate, openSession } from '../people/auth/session.ts'
import type { SessionKind } from '../platform/database/generated/enums.ts'
import type { Deps } from '../platform/deps.ts'
import { sha256 } from '../platform/secrets.ts'
import { createTurns } from '../platform/turns.ts'
import { appRouter } from '../router.ts'
import { createCaller } from '../transport/caller.ts'

export type Api = ReturnType<typeof appRouter.createCaller>

/** The real procedures, on a clock that can be set back, with Telegram out of reach. */
export interface Stage {
  deps: Deps
  setTime: (instant: Date) => void
  signIn: (userId: string, kind?: SessionKind) => Promise<Api>
  /** Answers the first `score` questions right, at a person's pace. */
  play: (
    api: Api,
    kind: 'quiz' | 'contest' | 'duel',
    open: { playId: string },
    score: number,
  ) => Promise<void>
  /** Ends the sign-ins, and drops the messages, which are about nothing real. */
  close: () => Promise<void>
}

export function openStage(real: Deps): Stage {
  const { db } = real
  let now = real.clock.now()
  const config = { ...real.config, bot: null, channel: null, adminChatId: null }
  const deps: Deps = { ...real, config, telegram: null, clock: { now: () => now } }
  const tokens: string[] = []
  const lastMessage = db.outboxMessage
    .aggregate({ _max: { id: true } })
    .then(({ _max }) => _max.id ?? 0)
  return {
    deps,
    setTime: (instant) => (now = instant),
    async signIn(userId, kind = 'web') {
      const token = await openSession(deps, userId, kind)
      tokens.push(token)
      const caller = createCaller(deps, authenticate, {
        address: 'demo',
        authorization: `Bearer ${token}`,
      })
      return appRouter.createCaller({
        deps,
        caller,
        isOverloaded: () => false,
        inTurn: createTurns(),
      })
    },
    async play(api, kind, { playId }, score) {
      const { questions } = sheetOf(await db.play.findUniqueOrThrow({ where: { id: playId } }))
      for (const [index, { answerIndex, options }] of questions.entries()) {
        now = addMs(now, Math.round((4 + 8 * deps.random()) * SECOND))
        const choice = index < score ? answerIndex : (answerIndex + 1) % options.length
        await api[kind].answer({ playId, position: index + 1, choice })
      }
    },
    async close() {
      await db.outboxMessage.deleteMany({ where: { id: { gt: await lastMessage } } })
      await db.session.deleteMany({ where: { tokenHash: { in: tokens.map(sha256) } } })
    },
  }
}
