import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { addDays, startOfDay, todayFrom } from '@champion/shared/time'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { broadcast, channelChatId } from '../../platform/outbox/notice.ts'
import { challengeQuestions } from './daily-challenge.ts'
import { showInPractice } from './packs.ts'

const POLL_HOUR = 12
const REMINDER_HOUR = 17
const REMINDED_PER_STEP = 1000
const BEFORE_ALL_IDS = '00000000-0000-0000-0000-000000000000'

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

/** Returns the id of the last player reminded, or null when nobody is left. */
async function remindNextPlayers(
  scope: Scope,
  today: string,
  after: string,
): Promise<string | null> {
  if ((await challengeQuestions(scope, today)).length === 0) return null
  const players = await scope.db.$queryRaw<{ id: string; telegramId: string }[]>`
    SELECT id, "telegramId" FROM users u
    WHERE id > ${after}::uuid AND "wantsDailyReminder" AND "wantsBotNews" AND "telegramId" IS NOT NULL
      AND NOT EXISTS (
        SELECT FROM daily_results
        WHERE "userId" = u.id AND day = ${today} AND cardinality(choices) = ${QUESTIONS_PER_PLAY})
    ORDER BY id LIMIT ${REMINDED_PER_STEP}`
  await broadcast(scope, players, {
    title: 'Le défi du jour vous attend 🔥',
    text: 'Cinq questions, gratuites, pour entretenir votre série.',
    link: { label: 'Relever le défi', path: '/defi' },
    staleAt: startOfDay(addDays(today, 1)),
  })
  return players[REMINDED_PER_STEP - 1]?.id ?? null
}

/** One step a run. Each leaves a key that says where the next starts, or that the day is done. */
export async function remindOfChallenge(deps: Deps): Promise<boolean> {
  const today = todayFrom(REMINDER_HOUR, deps.clock.now())
  const doneKey = `challenge-reminder:${today}`
  if (!today || !deps.telegram || (await deps.db.onceKey.count({ where: { key: doneKey } })))
    return false
  const reachedKey = `${doneKey}:reached:`
  const reached = await deps.db.onceKey.findFirst({
    where: { key: { startsWith: reachedKey } },
    orderBy: { key: 'desc' },
  })
  const after = reached?.key.slice(reachedKey.length) ?? BEFORE_ALL_IDS
  await once(deps, `${doneKey}:after:${after}`, async (scope) => {
    const last = await remindNextPlayers(scope, today, after)
    await scope.db.onceKey.createMany({
      data: { key: last ? reachedKey + last : doneKey, createdAt: scope.clock.now() },
      skipDuplicates: true,
    })
  })
  return true
}
