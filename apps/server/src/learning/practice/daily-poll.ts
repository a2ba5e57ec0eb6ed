import { todayFrom } from '@champion/shared/time'
import { FITS_A_POLL, pollOf, postQuizPoll, type QuizPoll } from '../../bank/questions/quiz-poll.ts'
import { showInPractice } from '../../bank/questions/show-in-practice.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { enqueue, type SendToChat } from '../../platform/outbox/message.ts'
import { channelChatId } from '../../site/alerts/announce.ts'
import { challengeQuestions } from './daily-challenge.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    poll: QuizPoll
  }
}

const POLL_HOUR = 12

export async function postDailyPoll(deps: Deps): Promise<void> {
  const today = todayFrom(POLL_HOUR, deps.clock.now())
  const chatId = channelChatId(deps)
  if (!today || !chatId) return
  await once(deps, `poll:${today}`, async (scope) => {
    const inChallenge = (await challengeQuestions(scope, today)).map(({ id }) => id)
    const where = Prisma.sql`${FITS_A_POLL} AND id <> ALL (${inChallenge}::uuid[])`
    const [question] = await showInPractice(scope, where, Prisma.sql`random()`, 1)
    if (!question) return
    await enqueue(scope, {
      isBroadcast: true,
      payload: { kind: 'poll', chatId, ...pollOf(question) },
    })
  })
}

export const sendPoll: SendToChat<'poll'> = async (deps, poll) => {
  await postQuizPoll(deps, poll.chatId, poll)
}
