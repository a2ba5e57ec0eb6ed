import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, RIGHT } from '../../testing/factories.ts'
import type { FakeMessage } from '../../testing/fake-bot-api-state.ts'
import { progressOf, xpOf } from '../../testing/free-side.ts'
import { BOB, createBotApp, labelsOf, textOf, ZOE } from '../../testing/telegram.ts'

const letterOf = (message: FakeMessage, option: string) =>
  new RegExp(`^(\\w)\\. ${option}$`, 'm').exec(message.text)![1]!

async function withChallenge() {
  const bot = await createBotApp()
  await addQuestions(bot.app, 5, { pool: 'practice' })
  const shown = () => bot.fake.messagesTo(ZOE.id).at(-1)!
  await bot.press(ZOE, await bot.type(ZOE, '/start'), 'La question du jour')
  return {
    ...bot,
    shown,
    choose: (option: string, on = shown()) => bot.press(ZOE, on, letterOf(on, option)),
  }
}

test('the day’s challenge is played in the chat, and counts in the app', async () => {
  const { app, shown, choose, signIn } = await withChallenge()
  expect(await app.db.user.count()).toBe(0)

  await choose('Faux A')
  expect(textOf(shown())).toMatch(
    /La bonne réponse était : Juste\nVoici pourquoi\.\n\nDéfi du jour, question 2\/5/,
  )
  for (let position = 2; position <= 5; position++) await choose(RIGHT)

  expect(textOf(shown())).toContain('Défi terminé : 4/5\n🔥 Série : 1 jour')
  expect(await progressOf({ api: await signIn(ZOE) })).toMatchObject({ xp: 60, streak: 1 })
})

test('a second press changes nothing, and an outdated button answers nothing', async () => {
  const { app, shown, choose, signIn } = await withChallenge()
  const first = structuredClone(shown())
  await choose('Faux A')
  await choose(RIGHT, first)
  const api = await signIn(ZOE)
  expect(await xpOf({ api })).toBe(0)

  app.clock.advance(DAY)
  expect(await choose(RIGHT)).toContain('plus d’actualité')
  expect((await (await signIn(ZOE)).practice.today.query()).choices).toEqual([])
})

test('a known minor is offered no paid contest', async () => {
  const { app, type, player } = await createBotApp()
  await addQuestions(app, 25, { pool: 'contest' })
  await app.runJobs('contests')
  await player(ZOE, { birthDate: '2012-01-01' })

  expect(textOf(await type(BOB, '/concours'))).toContain('1.000 FC')
  const reply = await type(ZOE, '/concours')
  expect([textOf(reply), ...labelsOf(reply)]).toEqual([
    'Aucun concours gratuit n’est prévu pour le moment.',
    'S’entraîner gratuitement',
  ])
})
