import { DEFAULT_SETTINGS } from '@champion/shared/default-settings'
import { expect, test } from 'vitest'
import { openDesk } from '../../testing/desk.ts'
import { addQuestions, finishPlay, playQuiz, startPlay } from '../../testing/factories.ts'
import { createTestApp, PRODUCTION, refusalOf } from '../../testing/test-app.ts'

test('a new fee and reward apply to the next play, and not to the one under way', async () => {
  const { app, desk, player } = await openDesk({ balance: 200, freeQuizzesLeft: 0 })
  await addQuestions(app, 10)
  const running = await startPlay(player.api)

  await desk.settings.update.mutate({ quizFee: 300, quizReward: 2000 })

  await finishPlay(player.api, running)
  expect(await player.balance()).toBe(5000)
  await playQuiz(player.api)
  expect(await player.balance()).toBe(6700)
  expect(await app.visitor.site.info.query()).toMatchObject({ quizFee: 300, quizReward: 2000 })
})

test('an update changes only what it names, and is logged in French', async () => {
  const { desk } = await openDesk()
  const changes = { freeQuizzes: 3, dailyPrizeBudget: null, prizesPaused: true, quizFee: 200 }

  await desk.settings.update.mutate(changes)

  expect(await desk.settings.get.query()).toEqual({ ...DEFAULT_SETTINGS, ...changes })
  expect((await desk.audit.search.query({})).items.map(({ summary }) => summary)).toEqual([
    'Réglages modifiés. Essais gratuits : 10 → 3 ; Budget quotidien : 100000 → aucun ; Parties à gains en pause : non → oui',
  ])
})

test('changes made at once are logged as one unbroken chain', async () => {
  const { desk } = await openDesk()

  await Promise.all([1, 2, 3, 4, 5, 6].map((quizFee) => desk.settings.update.mutate({ quizFee })))

  const { items } = await desk.audit.search.query({})
  const steps = items.toReversed().map(({ summary }) => summary.match(/\d+/g)!)
  expect(steps).toHaveLength(6)
  expect(steps.map(([from]) => from)).toEqual(['200', ...steps.slice(0, -1).map(([, to]) => to)])
})

test('a bad value is refused by name, and nothing of its update is kept', async () => {
  const { desk } = await openDesk()
  for (const [change, cause] of [
    [{ quizFee: 0 }, 'Prix d’une partie'],
    [{ quizReward: 10.5 }, 'Gain d’un sans-faute'],
    [{ whatsappUrl: 'javascript:alert(1)' }, 'Chaîne WhatsApp'],
    [{ telegramContact: 'pas un nom' }, 'Contact Telegram'],
    [{ mpesaNumber: '12345' }, 'numéro mobile'],
  ] as const) {
    const refusal = await refusalOf(desk.settings.update.mutate({ freeQuizzes: 1, ...change }))
    expect(refusal.message).toContain(cause)
  }
  expect(await desk.settings.get.query()).toEqual(DEFAULT_SETTINGS)
})

test('contacts and numbers are published in their clean form, demo numbers marked', async () => {
  const { app, desk } = await openDesk()

  await desk.settings.update.mutate({
    airtelNumber: '099 123 45 67',
    telegramContact: 'https://t.me/champion',
  })

  expect(await app.visitor.site.info.query()).toMatchObject({
    telegramContact: 'champion',
    receivingAccounts: [
      { operator: 'mpesa', isDemo: true },
      { operator: 'airtel', isDemo: false, number: '+243991234567' },
      { operator: 'orange', isDemo: true },
    ],
  })
})

test('in production, an operator with no receiving number has none', async () => {
  const app = await createTestApp(PRODUCTION)
  const { receivingAccounts } = await app.visitor.site.info.query()
  expect(receivingAccounts.map(({ number }) => number)).toEqual([null, null, null])
})
