import { randomUUID } from 'node:crypto'
import { DAILY_XP_CAP } from '@champion/shared/progress'
import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { stockUp } from '../../testing/busy-player.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  playQuiz,
  RIGHT,
} from '../../testing/factories.ts'
import {
  createGuest,
  finishChallenge,
  openPractice,
  practise,
  progressOf,
  xpOf,
} from '../../testing/free-side.ts'
import { warmPool } from '../../testing/plays.ts'
import { createTestApp, race } from '../../testing/test-app.ts'

describe('XP', () => {
  test('comes from a right answer, once per question, however often it is sent', async () => {
    const app = await openPractice(3)
    const guest = await createGuest(app)
    await practise(guest, 3, { answer: 'Faux A' })
    expect(await xpOf(guest)).toBe(0)
    const { questions } = await guest.api.practice.pack.query({ category: 'Biologie' })
    const answering = () =>
      guest.api.practice.record.mutate({
        answers: [...questions, ...questions].map(({ id }) => ({
          id: randomUUID(),
          questionId: id,
          answer: RIGHT,
          ageMs: 0,
        })),
      })
    await warmPool(app)

    expect(await race([1, 2, 3, 4].map(answering))).toEqual({ ok: 4 })
    app.clock.advance(DAY)
    await answering()

    expect(await progressOf(guest)).toMatchObject({ xp: 30, level: 1, todayXp: 0 })
  })

  test('is capped each day whatever age the phone gives its answers, and the rest can be earned later', async () => {
    const app = await openPractice(100)
    const guest = await createGuest(app)
    app.clock.advance(5 * DAY)
    for (const days of [0, 1, 2, 3]) await practise(guest, 25, { ageMs: days * DAY })
    expect(await progressOf(guest)).toMatchObject({ xp: DAILY_XP_CAP, level: 3, isCapped: true })

    app.clock.advance(DAY)
    await practise(guest, 100)
    expect(await xpOf(guest)).toBe(1000)
  })

  test('never rests on the phone’s own verdict', async () => {
    const app = await openPractice(2)
    const guest = await createGuest(app)
    const [live, retired] = (await guest.api.practice.pack.query({ category: 'Biologie' }))
      .questions
    await (
      await createAdmin(app)
    ).api.admin.questions.setRetired.mutate({ id: retired!.id, isRetired: true })
    const claim = (questionId: string, answer: string) =>
      guest.api.practice.record.mutate({
        answers: [{ id: randomUUID(), questionId, answer, wasRight: true, ageMs: 0 }],
      })

    await claim(live!.id, 'Inventée')
    await claim(retired!.id, 'Faux A')
    expect(await xpOf(guest)).toBe(0)

    await claim(retired!.id, RIGHT)
    expect(await xpOf(guest)).toBe(10)
  })

  test('comes from a lesson once, and from no stake or purchase', async () => {
    const app = await createTestApp()
    const { itemId, lessonId } = await stockUp(app, await createAdmin(app))
    const player = await createPlayer(app, { balance: 1000, freeQuizzesLeft: 0 })
    await playQuiz(player.api)
    await player.api.catalogue.buy.mutate({ id: itemId, expectedPrice: 500 })
    expect(await xpOf(player)).toBe(0)

    await Promise.all(
      [1, 2].map(() => player.api.catalogue.markLessonRead.mutate({ id: lessonId })),
    )

    expect(await xpOf(player)).toBe(20)
  })
})

describe('the streak', () => {
  test('grows with a finished challenge, even one that earns nothing', async () => {
    const app = await openPractice(5)
    const guest = await createGuest(app)
    await finishChallenge(guest, 'Faux A')
    expect(await progressOf(guest)).toMatchObject({ xp: 0, streak: 1 })
  })

  test('grows with the goal that the player picks', async () => {
    const app = await openPractice()
    const guest = await createGuest(app)
    await practise(guest, 3)
    expect(await progressOf(guest)).toMatchObject({ streak: 0, todayXp: 30, dailyGoal: 50 })

    await guest.api.progress.chooseGoal.mutate({ dailyGoal: 30 })

    expect(await progressOf(guest)).toMatchObject({ streak: 1, dailyGoal: 30 })
  })

  test('counts offline work for the day it was done, and none before the account', async () => {
    const app = await openPractice()
    const guest = await createGuest(app)
    app.clock.advance(DAY)
    await practise(guest, 5, { ageMs: DAY })
    expect(await progressOf(guest)).toMatchObject({ streak: 1, todayXp: 0 })

    await practise(guest, 5, { ageMs: 2 * DAY })
    expect(await progressOf(guest)).toMatchObject({ streak: 2, todayXp: 50 })
  })

  test.each([
    ['xxxxxx-x', 1],
    ['xxxxxxx-x', 8],
    ['xxxxxxx--', 7],
    ['xxxxxxx---', 0],
    ['xxxxxxx-xx-x', 1],
    ['xxxxxxx-xxxxxxx-x', 15],
  ])('after the days %s, of which the last is today, is %i', async (days, streak) => {
    const app = await openPractice(5)
    const guest = await createGuest(app)
    for (const day of days) {
      app.clock.advance(DAY)
      if (day === 'x') await finishChallenge(guest)
    }
    expect((await progressOf(guest)).streak).toBe(streak)
  })
})

test('badges and mastery follow what was done, and a badge stays', async () => {
  const app = await openPractice(10)
  const guest = await createGuest(app)
  const earned = async () =>
    (await guest.api.progress.badges.query())
      .filter(({ reached, target }) => reached === target)
      .map(({ name }) => name)
  expect(await earned()).toEqual([])

  await finishChallenge(guest)
  expect(await guest.api.progress.mastery.query()).toEqual([
    { category: 'Biologie', known: 5, outOf: 10 },
  ])
  app.clock.advance(3 * DAY)
  await practise(guest, 10, { answer: 'Faux A' })

  expect(await guest.api.progress.mastery.query()).toMatchObject([{ known: 0 }])
  expect(await earned()).toEqual(['Premier pas', 'Défi relevé', 'Sans faute'])
})

test('the level and option order the subjects', async () => {
  const app = await createTestApp()
  for (const category of ['Biologie', 'Histoire', 'Littérature', 'Logique', 'Mathématiques'])
    await addQuestions(app, 1, { pool: 'practice', category })
  const { api } = await createGuest(app)
  const firstTwo = async () =>
    (await api.practice.subjects.query()).slice(0, 2).map(({ category }) => category)

  expect(await firstTwo()).toEqual(['Biologie', 'Histoire'])
  await api.account.update.mutate({ schoolLevel: '7e' })
  expect(await firstTwo()).toEqual(['Logique', 'Histoire'])
  await api.account.update.mutate({ schoolLevel: '4e des humanités', schoolOption: 'Scientifique' })
  expect(await firstTwo()).toEqual(['Mathématiques', 'Biologie'])
})
