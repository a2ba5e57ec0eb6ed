import { addDays, addMs, HOUR, startOfDay, todayFrom } from '@champion/shared/time'
import { notify } from '../../people/inbox/notify.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import type { Deps, Tx } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { challengeQuestions } from './daily-challenge.ts'

const REMINDER_HOUR = 17
const NIGHT_HOUR = 21
/** After this many days of reminders and no play, they stop until the player is back. */
const IGNORED_DAYS = 5
const REMINDED_PER_STEP = 1000
const BEFORE_ALL_IDS = '00000000-0000-0000-0000-000000000000'

/** Returns the id of the last player reminded, or null when nobody is left. */
async function remindNextPlayers(scope: Tx, today: string, after: string): Promise<string | null> {
  if ((await challengeQuestions(scope, today)).length === 0) return null
  const since = addDays(today, -IGNORED_DAYS)
  const userIds = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM users u
    WHERE id > ${after}::uuid AND "wantsDailyReminder"
      AND (("wantsBotNews" AND "telegramId" IS NOT NULL) OR EXISTS (SELECT FROM push_subscriptions WHERE "userId" = u.id))
      AND (coalesce("reminderAskedAt", "createdAt") >= ${startOfDay(addDays(since, 1))}
        OR EXISTS (SELECT FROM activity_days WHERE "userId" = u.id AND day >= ${since}))
      AND NOT EXISTS (SELECT FROM activity_days WHERE "userId" = u.id AND day = ${today} AND "keepsStreak")
    ORDER BY id LIMIT ${REMINDED_PER_STEP}`,
  )
  await notify(
    scope,
    userIds,
    {
      title: 'Le défi du jour vous attend 🔥',
      text: 'Cinq questions, gratuites, pour entretenir votre série.',
      link: { label: 'Relever le défi', path: '/defi' },
      staleAt: addMs(startOfDay(today), NIGHT_HOUR * HOUR),
    },
    'news',
  )
  return userIds[REMINDED_PER_STEP - 1] ?? null
}

/** One step a run. Each leaves a key that says where the next starts, or that the day is done. */
export async function remindOfChallenge(deps: Deps): Promise<boolean> {
  const today = todayFrom(REMINDER_HOUR, deps.clock.now())
  const doneKey = `challenge-reminder:${today}`
  if (!today || todayFrom(NIGHT_HOUR, deps.clock.now())) return false
  if (await deps.db.onceKey.count({ where: { key: doneKey } })) return false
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
