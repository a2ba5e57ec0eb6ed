import { HOUR, SECOND } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions } from '../../testing/factories.ts'
import { createGuest } from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { ALINE, createBotApp, labelsOf, textOf, ZOE } from '../../testing/telegram.ts'
import { createSet } from '../../testing/together.ts'

const GROUP = -700
const MARKUP = { id: 77, first_name: '<b>Gros' }

async function openGroup() {
  const bot = await createBotApp()
  const { app, fake } = bot
  await addQuestions(app, 3, { pool: 'practice' })
  await addQuestions(app, 10)
  const polls = () => fake.messagesTo(GROUP).filter(({ params }) => params.type === 'quiz')
  async function wait(seconds: number) {
    for (let waited = 0; waited < seconds; waited += 5) {
      app.clock.advance(5 * SECOND)
      await app.runJobs('group-series', 'telegram')
    }
  }
  return { ...bot, polls, wait, last: () => textOf(fake.lastMessageTo(GROUP)) }
}

test('/quiz runs polls on a subject, one at a time, and ends with a podium', async () => {
  const { fake, type, press, send, polls, wait, last } = await openGroup()
  const menu = await type(ZOE, '/quiz@champion_bot', GROUP)
  expect(labelsOf(menu)).toEqual(['Biologie'])
  await press(ZOE, menu, 'Biologie')
  await wait(10)
  expect(textOf(await type(ALINE, '/quiz bio', GROUP))).toContain('déjà en cours')

  for (let position = 1; position <= 3; position++) {
    expect(polls()).toHaveLength(position)
    const poll = polls().at(-1)!
    expect(poll.text).toContain('practice')
    await send(fake.updates.vote(ZOE, poll, 'Juste'))
    await send(fake.updates.vote(MARKUP, poll, position === 1 ? 'Juste' : 'Faux A'))
    await wait(30)
  }

  expect(last()).toMatch(/🥇 Zoé : 3\/3\n🥈 <b>Gros : 1\/3\n2 participants/)
})

test('a shared set runs, and a private one does not', async () => {
  const { app, type, polls, wait } = await openGroup()
  const author = await createGuest(app)
  const id = await createSet(author)
  await author.api.sets.share.mutate({ id, isShared: true })
  const { code } = await author.api.sets.get.query({ id })
  await type(ZOE, `/start@champion_bot quiz_${code}`, GROUP)
  await wait(80)
  await author.api.sets.share.mutate({ id, isShared: false })
  await type(ZOE, `/quiz ${code}`, GROUP)
  await wait(20)
  expect(polls().map(({ text }) => text)).toEqual(['1/2. Énoncé 1 ?', '2/2. Énoncé 2 ?'])
})

test('whoever started it can stop it, and another member cannot', async () => {
  const { type, polls, wait, last } = await openGroup()
  await type(ZOE, '/quiz Biologie', GROUP)
  await wait(10)
  expect(textOf(await type(ALINE, '/stop', GROUP))).toContain('Seule la personne')
  await type(ZOE, '/stop', GROUP)
  await wait(60)
  expect([polls().length, last()]).toEqual([1, expect.stringContaining('Quiz terminé')])
})

test('after an hour’s stop it goes on from the same poll, with the votes that Telegram kept', async () => {
  const { app, fake, type, send, polls, wait, last } = await openGroup()
  await type(ZOE, '/quiz Biologie', GROUP)
  await wait(70)
  expect(polls()).toHaveLength(3)
  app.clock.advance(HOUR)
  await app.runJobs('group-series', 'telegram')
  await send(fake.updates.vote(ZOE, polls()[2]!, 'Juste'))
  await wait(10)
  expect(last()).toContain('Zoé : 1/3')
})

test('two servers send each poll once', async () => {
  const { app, type, polls, deliver } = await openGroup()
  await type(ZOE, '/quiz Biologie', GROUP)
  app.clock.advance(5 * SECOND)
  const run = () => app.runJobs('group-series')
  await queueUp(app, 'SELECT FROM group_series FOR UPDATE', [run, run])
  expect(await app.db.outboxMessage.count({ where: { doneAt: null } })).toBe(1)
  await deliver()
  expect(polls()).toHaveLength(1)
})

test('a flood of commands gets few replies', async () => {
  const { fake, post, deliver } = await openGroup()
  for (let sent = 0; sent < 30; sent++) await post(fake.updates.text(ZOE, '/quiz', GROUP))
  await deliver()
  expect(fake.messagesTo(GROUP)).toHaveLength(4)
})
