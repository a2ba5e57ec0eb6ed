import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, createAdmin, createPlayer, playQuiz } from '../../testing/factories.ts'
import { createFreeAccount, createGuest, openPractice, practise } from '../../testing/free-side.ts'

test('the desk counts who plays, who comes back, and what becomes of guests', async () => {
  const app = await openPractice()
  await addQuestions(app, 5)
  const [loyal, once, upgraded] = [
    await createFreeAccount(app, 'Fidèle'),
    await createGuest(app),
    await createGuest(app),
  ]
  for (const guest of [loyal, once, upgraded]) await practise(guest, 1, { answer: 'Faux A' })
  app.clock.advance(DAY)
  await practise(loyal, 1)
  const player = await createPlayer(app)
  await player.api.link.bringProgress.mutate({ guestToken: upgraded.token })
  await playQuiz(player.api)
  app.clock.advance(6 * DAY)
  await practise(loyal, 1)
  app.clock.advance(DAY)

  const { days, ...figures } = await (await createAdmin(app)).api.admin.dashboard.audience.query()

  expect(days.slice(-9).map(({ players }) => players)).toEqual([3, 2, 0, 0, 0, 0, 0, 1, 0])
  expect(figures).toEqual({
    week: 1,
    weekBefore: 3,
    afterOneDay: { cohort: 3, returned: 2 },
    afterSevenDays: { cohort: 3, returned: 1 },
    guests: { started: 3, free: 1, full: 1 },
  })
})
