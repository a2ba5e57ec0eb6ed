import { MAX_SET_FILE_BYTES, MAX_SETS } from '@champion/shared/together'
import { expect, test } from 'vitest'
import { bearer } from '../../testing/desk.ts'
import { createGuest } from '../../testing/free-side.ts'
import { HEADER, sheetOf } from '../../testing/question-bank.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp, refusalOf } from '../../testing/test-app.ts'
import { createSet, openRoom, setForm } from '../../testing/together.ts'

async function openAuthor() {
  const app = await createTestApp()
  const author = await createGuest(app)
  const preview = async (body: string, query = '') => {
    const response = await app.http.request(`/api/sets/preview${query}`, {
      method: 'POST',
      headers: bearer(author),
      body,
    })
    return { status: response.status, ...((await response.json()) as any) }
  }
  return { app, author, preview }
}

test('a set is private until shared, can be copied, and stays out of the bank', async () => {
  const { app, author } = await openAuthor()
  const reader = await createGuest(app)
  const form = setForm()
  const { id } = await author.api.sets.create.mutate(form)
  expect(await author.api.sets.create.mutate(form)).toEqual({ id })
  for (const call of [
    () => reader.api.sets.get.query({ id }),
    () => reader.api.sets.copy.mutate({ id }),
    () => reader.api.sets.update.mutate({ ...form, id, version: 1 }),
    () => reader.api.sets.share.mutate({ id, isShared: true }),
    () => openRoom(app, reader, { setId: id }),
  ])
    expect(await codeOf(call())).toBe('NOT_FOUND')
  await reader.api.sets.remove.mutate({ id })

  await author.api.sets.share.mutate({ id, isShared: true })
  const code = (await author.api.sets.get.query({ id })).code!
  const copy = await reader.api.sets.copy.mutate({ code })
  await author.api.sets.share.mutate({ id, isShared: false })

  expect(await reader.api.sets.get.query(copy)).toMatchObject({
    title: 'Fleuves',
    code: null,
    questions: form.questions,
  })
  expect(await codeOf(app.visitor.sets.shared.query({ code }))).toBe('CODE_UNKNOWN')
  expect(await app.db.question.count()).toBe(0)
})

test('an old tab cannot undo a newer edit', async () => {
  const { author } = await openAuthor()
  const opened = { id: await createSet(author), version: 1 }
  await author.api.sets.update.mutate({ ...setForm(3), ...opened })
  expect(await codeOf(author.api.sets.update.mutate({ ...setForm(1), ...opened }))).toBe(
    'SET_CHANGED',
  )
  expect(await author.api.sets.list.query()).toMatchObject([{ questionCount: 3 }])
})

test('a refusal names the question or the limit', async () => {
  const { app, author } = await openAuthor()
  const form = setForm()
  form.questions[1]!.answer = 'Ailleurs'
  expect((await refusalOf(author.api.sets.create.mutate(form))).message).toMatch(/Question 2/)
  expect((await refusalOf(createSet(author, 101))).message).toContain('de 1 à 100 questions')

  for (let made = 1; made < MAX_SETS; made++) await createSet(author, 1)
  const create = () => createSet({ api: app.viaAnotherServer(author.token) })
  expect(await queueUp(app, holdPlayer(author), [create, create])).toEqual(['ok', 'TOO_MANY_OWNED'])
})

test('a pasted test or a file gets the importer’s preview, which can be saved as it is', async () => {
  const { author, preview } = await openAuthor()
  const pasted = await preview(
    '1. Quel lac borde Goma ?\na) Albert\nb) Kivu *\n\n2. Sans réponse ?\na) Oui\nb) Non',
  )
  expect(pasted).toMatchObject({ questions: [{ answer: 'Kivu' }], skipped: [expect.anything()] })

  const long = await preview(sheetOf(103))
  expect([long.questions.length, long.leftOut]).toEqual([100, 3])
  await author.api.sets.create.mutate({ ...setForm(), questions: long.questions })

  const unclear = `${HEADER}\nCombien font 1 + 1 ?;2;3;1;2;Maths`
  expect((await preview(unclear)).keyQuestion.chosen).toBeNull()
  expect((await preview(unclear, '?keys=from-1')).questions).toMatchObject([{ answer: '3' }])
  expect((await preview('x'.repeat(MAX_SET_FILE_BYTES + 1))).status).toBe(413)
})
