import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, RIGHT } from '../../testing/factories.ts'
import { createTestApp, type TestApp } from '../../testing/test-app.ts'
import { type Opening, readOpening } from './opening.ts'

const send = async ({ deps }: TestApp, path: string, form: Record<string, string> = {}) =>
  (await readOpening(deps, path, new URLSearchParams(form)))!
const rightOf = ({ questions, index }: Opening) => String(questions[index]!.options.indexOf(RIGHT))

async function openBank() {
  const app = await createTestApp()
  await addQuestions(app, 12, { pool: 'practice' })
  return app
}

test('the challenge goes from question to verdict to its end, and stores nobody', async () => {
  const app = await openBank()
  let page = await send(app, '/defi')
  const steps = []
  while (page.index < 5) {
    page = await send(app, '/defi', { state: page.state, choice: rightOf(page) })
    steps.push(`${page.index}/${page.choices.length}`)
    page = await send(app, '/defi', { state: page.state })
  }
  expect(steps).toEqual(['0/1', '1/2', '2/3', '3/4', '4/5'])
  expect(await app.db.user.count()).toBe(0)
})

test('an answer to a question since replaced, or to yesterday’s, is not carried to the new one', async () => {
  const app = await openBank()
  const first = await send(app, '/defi')
  const form = { state: first.state, choice: '0' }
  await app.db.question.updateMany({
    where: { text: first.questions[0]!.question },
    data: { retiredAt: app.clock.now() },
  })
  expect(await send(app, '/defi', form)).toMatchObject({ index: 0, choices: [] })

  const { state } = await send(app, '/defi')
  app.clock.advance(DAY)
  expect(await send(app, '/defi', { state, choice: '0' })).toMatchObject({ index: 0, choices: [] })
})

test.each(['/', '/entrainement/Biologie'])(
  '%s shows the verdict on the options as they stood',
  async (path) => {
    const app = await openBank()
    const asked = await send(app, path)
    const answered = await send(app, path, { state: asked.state, choice: '2' })
    expect(answered.choices).toEqual([2])
    expect(answered.questions[0]).toEqual(asked.questions[0])
  },
)

test('a series begun on the home page keeps every answer to its result, then starts again', async () => {
  const app = await openBank()
  const path = '/entrainement/Biologie'
  let page = await send(app, '/')
  const asked = []
  while (page.index < 10) {
    asked.push(page.questions[page.index]!)
    page = await send(app, page.index ? path : '/', { state: page.state, choice: rightOf(page) })
    page = await send(app, path, { state: page.state })
    expect(page.index).toBe(asked.length)
  }
  expect(page.questions).toEqual(asked)
  expect(new Set(asked.map(({ question }) => question)).size).toBe(10)
  expect(page.choices).toEqual(asked.map(({ options }) => options.indexOf(RIGHT)))
  expect(await send(app, path, { state: page.state })).toMatchObject({ index: 0, choices: [] })
})

test('a form cannot bring out a prize question, and nonsense only starts again', async () => {
  const app = await openBank()
  await addQuestions(app, 1)
  const { id, text, options } = await app.db.question.findFirstOrThrow({ where: { pool: 'prize' } })
  const page = await send(app, '/', {
    state: JSON.stringify({ asked: [{ id, options }], choices: [] }),
    choice: '0',
  })
  expect(JSON.stringify(page)).not.toContain(text)

  for (const path of ['/', '/defi']) {
    const { state } = await send(app, path)
    for (const form of [
      { state: '{', choice: '0' },
      { state, choice: '9' },
      { state, choice: 'x' },
    ])
      expect(await send(app, path, form)).toMatchObject({ index: 0, choices: [] })
  }
  expect(await send(app, '/entrainement/Astrologie')).toBeNull()
})
