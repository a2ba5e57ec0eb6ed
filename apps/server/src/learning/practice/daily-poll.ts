import { todayFrom } from '@champion/shared/time'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { enqueue, type SendToChat } from '../../platform/outbox/message.ts'
import { requireTelegram } from '../../platform/telegram/send.ts'
import { channelChatId } from '../../site/alerts/announce.ts'
import { challengeQuestions } from './daily-challenge.ts'
import { showInPractice } from './packs.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    poll: { question: string; options: string[]; answerIndex: number; explanation?: string }
  }
}

const POLL_HOUR = 12

// Telegram's limits for a quiz poll.
const FITS_A_POLL = Prisma.sql`length(text) <= 300 AND 100 >= ALL (SELECT length(unnest(options)))`
const MAX_EXPLANATION = 200

export async function postDailyPoll(deps: Deps): Promise<void> {
  const today = todayFrom(POLL_HOUR, deps.clock.now())
  const chatId = channelChatId(deps)
  if (!today || !chatId) return
  await once(deps, `poll:${today}`, async (scope) => {
    const inChallenge = (await challengeQuestions(scope, today)).map(({ id }) => id)
    const where = Prisma.sql`${FITS_A_POLL} AND id <> ALL (${inChallenge}::uuid[])`
    const [question] = await showInPractice(scope, where, Prisma.sql`random()`, 1)
    if (!question) return
    const { text, options, answerIndex } = question
    // Telegram refuses an explanation of more than three lines.
    const explanation = question.explanation?.replace(/\s*\n\s*/g, ' ')
    await enqueue(scope, {
      isBroadcast: true,
      payload: {
        kind: 'poll',
        chatId,
        question: text,
        options,
        answerIndex,
        ...(explanation && explanation.length <= MAX_EXPLANATION && { explanation }),
      },
    })
  })
}

export const sendPoll: SendToChat<'poll'> = async (deps, poll) => {
  await requireTelegram(deps).api.sendPoll(poll.chatId, poll.question, poll.options, {
    type: 'quiz',
    correct_option_ids: [poll.answerIndex],
    explanation: poll.explanation,
  })
}
