import { addMs, HOUR, SECOND } from '@champion/shared/time'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { pollOf, postQuizPoll } from '../../bank/questions/quiz-poll.ts'
import type { GroupSeries, GroupVote } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue, type Outgoing, type SendToChat } from '../../platform/outbox/message.ts'
import type { Button } from '../../platform/telegram/buttons.ts'
import { isRefusal } from '../../platform/telegram/send.ts'
import { questionsIn } from '../together/stored-questions.ts'
import { podiumOf } from './podium.ts'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    seriesPoll: { seriesId: string; position: number }
  }
}

export const POLL_SECONDS = 25
/** To read the answer, and for the last votes to reach us. */
const BETWEEN_POLLS_MS = 5 * SECOND
const LONGEST_SERIES_MS = 2 * HOUR

const inGroup = (chatId: string, html: string, buttons: Button[][] = []): Outgoing => ({
  payload: { kind: 'text', chatId, html, buttons },
  isUrgent: true,
})

/** Returns false if the group has one already. */
export async function startSeries(
  { db, clock }: Scope,
  series: Pick<GroupSeries, 'chatId' | 'starterId' | 'title'> & { questions: DealtQuestion[] },
): Promise<boolean> {
  const now = clock.now()
  const { count } = await db.groupSeries.createMany({
    data: { ...series, nextAt: addMs(now, BETWEEN_POLLS_MS), createdAt: now },
    skipDuplicates: true,
  })
  return count === 1
}

/** Posts the podium and forgets the votes. Does nothing if another server just has. */
export async function endSeries(scope: Tx, id: string): Promise<void> {
  const { db } = scope
  await db.$executeRaw`SELECT FROM group_series WHERE id = ${id}::uuid FOR UPDATE`
  const series = await db.groupSeries.findUnique({
    where: { id },
    include: { polls: { include: { votes: true } } },
  })
  if (!series) return
  await db.groupSeries.delete({ where: { id } })
  const more = [[{ text: '📚 S’entraîner gratuitement', path: '/entrainement' }]]
  await enqueue(scope, inGroup(series.chatId, podiumOf(series), more))
}

async function moveOn(scope: Tx, series: GroupSeries): Promise<void> {
  const { id, chatId, position, nextAt } = series
  const now = scope.clock.now()
  const where = { id, position, nextAt }
  // After a restart, the votes that Telegram has kept for us come in first.
  if (nextAt && now > addMs(nextAt, BETWEEN_POLLS_MS)) {
    await scope.db.groupSeries.updateMany({ where, data: { nextAt: addMs(now, BETWEEN_POLLS_MS) } })
  } else if (!nextAt || position === questionsIn(series).length) await endSeries(scope, id)
  else {
    const { count } = await scope.db.groupSeries.updateMany({
      where,
      data: { position: position + 1, nextAt: null },
    })
    if (count === 1)
      await enqueue(scope, {
        payload: { kind: 'seriesPoll', chatId, seriesId: id, position: position + 1 },
        isUrgent: true,
      })
  }
}

export async function runGroupSeries(deps: Deps): Promise<void> {
  const now = deps.clock.now()
  const due = await deps.db.groupSeries.findMany({
    where: {
      OR: [
        { nextAt: { lte: now } },
        { nextAt: null, createdAt: { lt: addMs(now, -LONGEST_SERIES_MS) } },
      ],
    },
  })
  for (const series of due)
    if (!deps.signal?.aborted) await inTransaction(deps, (scope) => moveOn(scope, series))
}

/** The next poll is timed from when this one really left. */
export const sendSeriesPoll: SendToChat<'seriesPoll'> = async (
  deps,
  { chatId, seriesId, position },
) => {
  const where = { id: seriesId, position, nextAt: null }
  const series = await deps.db.groupSeries.findFirst({ where })
  const questions = series ? questionsIn(series) : []
  const question = questions[position - 1]
  if (!question) return
  try {
    const id = await postQuizPoll(
      deps,
      chatId,
      pollOf(question, `${position}/${questions.length}. `),
      POLL_SECONDS,
    )
    await inTransaction(deps, async ({ db, clock }) => {
      const nextAt = addMs(clock.now(), POLL_SECONDS * SECOND + BETWEEN_POLLS_MS)
      // A group that became a supergroup may have started another under its new id.
      const isTaken = await db.groupSeries.count({ where: { chatId, id: { not: seriesId } } })
      const { count } = await db.groupSeries.updateMany({
        where,
        data: { nextAt, ...(!isTaken && { chatId }) },
      })
      if (count === 1) await db.groupPoll.create({ data: { id, seriesId, position } })
    })
  } catch (error) {
    if (!isRefusal(error) || error.parameters.migrate_to_chat_id) throw error
    await inTransaction(deps, async (scope) => {
      await scope.db.groupSeries.deleteMany({ where: { id: seriesId } })
      if (error.error_code === 400)
        await enqueue(
          scope,
          inGroup(
            chatId,
            'Je ne peux pas envoyer de sondage ici. Donnez-moi ce droit, puis relancez /quiz.',
          ),
        )
    })
  }
}

/** A vote on a poll that we no longer know is dropped. */
export async function recordVote(
  { db }: Scope,
  { pollId, voterId, name, choice }: GroupVote,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO group_votes ("pollId", "voterId", name, choice)
    SELECT id, ${voterId}, ${name}, ${choice} FROM (SELECT id FROM group_polls WHERE id = ${pollId} FOR KEY SHARE) poll
    ON CONFLICT DO NOTHING`
}
