import type { Province } from '@champion/shared/schooling'
import { DAY, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { createAdmin } from '../../testing/factories.ts'
import { createGuest, openPractice, practise } from '../../testing/free-side.ts'
import { codeOf, createTestApp, type TestApp } from '../../testing/test-app.ts'

async function enrol(app: TestApp, school: string, province: Province, scores: number[]) {
  const pupils = []
  for (const score of scores) {
    const pupil = await createGuest(app)
    await pupil.api.boards.choose.mutate({ province, school })
    await practise(pupil, score)
    pupils.push(pupil)
  }
  return pupils
}

async function standings(app: TestApp, kind: 'school' | 'province', api = app.visitor) {
  app.clock.advance(MINUTE)
  await app.runJobs('boards')
  return api.boards.list.query({ kind })
}

test('neither a large school nor a lone star wins, and a new week starts empty', async () => {
  const app = await openPractice()
  const [pupil] = await enrol(app, 'Grand Collège', 'Kinshasa', Array(12).fill(2))
  await enrol(app, 'Petit Institut', 'Kwilu', Array(5).fill(3))
  await enrol(app, 'École du Génie', 'Kwilu', [9])

  expect(await standings(app, 'school', pupil!.api)).toMatchObject({
    rows: [
      { name: 'Petit Institut', score: 30 },
      { name: 'Grand Collège', score: 20, players: 12 },
      { name: 'École du Génie', score: 18 },
    ],
    mine: { rank: 2, province: 'Kinshasa' },
  })
  expect((await standings(app, 'province')).rows).toMatchObject([
    { name: 'Kwilu', score: 40 },
    { name: 'Kinshasa', score: 20 },
  ])

  app.clock.advance(7 * DAY)
  expect(await pupil!.api.boards.list.query({ kind: 'school' })).toEqual({ rows: [], mine: null })
})

test('spellings of a school are one, and an admin merges the rest', async () => {
  const app = await openPractice()
  const [pupil] = await enrol(app, 'C.S. Les Étoiles', 'Ituri', [5])
  await enrol(app, 'cs les etoiles', 'Ituri', [5])
  await enrol(app, 'Complexe scolaire Étoiles', 'Ituri', [5])
  const { schools } = (await createAdmin(app)).api.admin
  const [gone, kept] = await pupil!.api.boards.schools.query({
    province: 'Ituri',
    search: 'ETOILES',
  })
  expect([gone!.pupils, kept!.pupils]).toEqual([1, 2])

  await schools.merge.mutate({ id: gone!.id, intoId: kept!.id })

  expect((await standings(app, 'school')).rows).toMatchObject([
    { name: 'C.S. Les Étoiles', players: 3 },
  ])
  expect(await codeOf(schools.merge.mutate({ id: kept!.id, intoId: gone!.id }))).toBe('NOT_FOUND')
})

test('a player adds three schools a day at most, and no insult', async () => {
  const { api } = await createGuest(await createTestApp())
  const add = (school: string) => api.boards.choose.mutate({ province: 'Kwango', school })

  expect(await codeOf(add('École de merde'))).toBe('NAME_NOT_ALLOWED')
  expect(await codeOf(add('…'))).toBe('INVALID_INPUT')
  for (const name of ['Une', 'Deux', 'Trois']) await add(name)

  expect(await codeOf(add('Quatre'))).toBe('TOO_MANY_ATTEMPTS')
  await add('Deux')
  expect((await api.account.me.query()).school?.name).toBe('Deux')
})
