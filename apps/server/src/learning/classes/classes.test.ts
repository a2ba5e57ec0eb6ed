import { DAY, HOUR } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions } from '../../testing/factories.ts'
import { createFreeAccount, createGuest, inboxOf, xpOf } from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { openClass, openRoom } from '../../testing/together.ts'

async function openSchool() {
  const app = await createTestApp()
  const teacher = await createFreeAccount(app, 'professeur')
  const classroom = await openClass(app, teacher)
  return { app, teacher, classroom, code: classroom.code, ana: await classroom.enrol('Anaïs') }
}

test('a guest cannot teach, and a pupil sees no other pupil', async () => {
  const { app, classroom, code, ana } = await openSchool()
  await classroom.enrol('Benoît')
  const homework = await classroom.give()
  expect(await codeOf(openClass(app, ana))).toBe('ACCOUNT_NEEDED_TO_TEACH')
  expect(await ana.api.classes.get.query({ code })).toMatchObject({
    role: 'pupil',
    pupils: [],
    homework: [{ copies: null }],
  })
  expect(await app.visitor.classes.get.query({ code })).toMatchObject({
    role: null,
    pupils: [],
    homework: [],
  })
  expect(await codeOf(ana.api.results.get.query({ kind: 'homework', key: homework.id }))).toBe(
    'NOT_FOUND',
  )
  expect(await codeOf((await createGuest(app)).api.homework.get.query(homework))).toBe('NOT_FOUND')
  expect(await codeOf(openRoom(app, ana, { classId: classroom.id }))).toBe('NOT_FOUND')
})

test('the teacher alone renames and removes a pupil, who cannot come back by the code', async () => {
  const { teacher, classroom, code, ana } = await openSchool()
  const homework = await classroom.give()
  const { pupils } = await teacher.api.classes.get.query({ code })
  expect(pupils).toEqual([
    { id: expect.not.stringContaining(ana.id), name: 'Anaïs', isRemoved: false },
  ])
  const { id } = pupils[0]!
  expect(await codeOf(ana.api.classes.updatePupil.mutate({ id, name: 'Moi' }))).toBe('NOT_FOUND')

  await teacher.api.classes.updatePupil.mutate({ id, name: 'Anaïs Kabila' })
  await classroom.enrol('Autre', ana)
  expect((await ana.api.classes.get.query({ code })).ownName).toBe('Anaïs Kabila')
  await teacher.api.classes.updatePupil.mutate({ id, isRemoved: true })

  expect(await codeOf(classroom.enrol('Anaïs', ana))).toBe('REMOVED_FROM_CLASS')
  expect(await codeOf(ana.api.homework.get.query(homework))).toBe('NOT_FOUND')
})

test('two pupils cannot take one name at once', async () => {
  const { app, classroom } = await openSchool()
  const pupils = [await createGuest(app), await createGuest(app)]
  const hold = `SELECT FROM classrooms WHERE id = '${classroom.id}' FOR UPDATE`
  expect(
    await queueUp(
      app,
      hold,
      pupils.map((pupil) => () => classroom.enrol('Benoît', pupil)),
    ),
  ).toEqual(['ok', 'NAME_IN_USE'])
})

test('homework comes without its key, and the first copy stands', async () => {
  const { teacher, classroom, code, ana } = await openSchool()
  const homework = await classroom.give()
  expect(await inboxOf(ana)).toContain('Nouveau devoir : Fleuves')
  expect(JSON.stringify(await ana.api.homework.get.query(homework))).not.toMatch(
    /secrète|answerIndex|correctChoice/,
  )
  expect(await codeOf(ana.api.homework.handIn.mutate({ ...homework, choices: [0] }))).toBe(
    'INVALID_INPUT',
  )

  await ana.api.homework.handIn.mutate({ ...homework, choices: [0, null] })
  await ana.api.homework.handIn.mutate({ ...homework, choices: [0, 0] })

  expect((await ana.api.homework.get.query(homework)).correction).toMatchObject([
    { choice: 0, correctChoice: 0 },
    { choice: null, explanation: 'Explication secrète 2' },
  ])
  expect((await ana.api.classes.get.query({ code })).homework).toMatchObject([{ score: 1 }])
  const missed = await teacher.api.results.setOfMissed.mutate({
    kind: 'homework',
    key: homework.id,
  })
  expect((await teacher.api.sets.get.query(missed)).questions).toMatchObject([
    { question: 'Énoncé 2 ?' },
  ])
})

test('homework on a subject counts as practice', async () => {
  const { app, classroom, ana } = await openSchool()
  await addQuestions(app, 6, { pool: 'practice' })
  const homework = await classroom.give({ category: 'Biologie', count: 4 })
  const { questions } = await ana.api.homework.get.query(homework)
  await ana.api.homework.handIn.mutate({
    ...homework,
    choices: questions.map(({ options }) => options.indexOf('Juste')),
  })
  expect([questions.length, (await xpOf(ana)) > 0]).toEqual([4, true])
})

test('its report says who is late or missing, makes a set of the missed, and exports names as text', async () => {
  const { app, teacher, classroom, ana } = await openSchool()
  const [formula, number] = [await classroom.enrol('=SOMME(A1)'), await classroom.enrol('007')]
  await classroom.enrol('Absent')
  const homework = await classroom.give()
  const work = { kind: 'homework', key: homework.id } as const
  await ana.api.homework.handIn.mutate({ ...homework, choices: [0, 0] })
  await number.api.homework.handIn.mutate({ ...homework, choices: [0, 2] })
  app.clock.advance(DAY + HOUR)
  await formula.api.homework.handIn.mutate({ ...homework, choices: [0, 2], ageMs: 2 * HOUR })

  const report = await teacher.api.results.get.query(work)
  expect(report).toMatchObject({
    missing: ['Absent'],
    questions: [
      { correct: 3, mostChosenWrong: null },
      { correct: 1, mostChosenWrong: { option: 'Faux B', count: 2 } },
    ],
  })
  expect(report.players.filter(({ remark }) => remark)).toMatchObject([
    { name: '=SOMME(A1)', remark: expect.stringMatching(/en retard.*fini à temps/) },
  ])
  const set = await teacher.api.sets.get.query(await teacher.api.results.setOfMissed.mutate(work))
  expect(set).toMatchObject({
    title: 'Fleuves (à revoir)',
    questions: [{ question: 'Énoncé 2 ?', answer: 'Juste' }],
  })
  const { path } = await teacher.api.results.exportLink.mutate(work)
  const csv = await (await app.http.request(path)).text()
  for (const name of ["'=SOMME(A1)", "'007", 'Absent']) expect(csv).toContain(name)
  app.clock.advance(HOUR)
  expect((await app.http.request(path)).ok).toBe(false)
})

test('a class’s room reports its pupils under their names, and who did not come', async () => {
  const { app, teacher, classroom, code, ana } = await openSchool()
  await classroom.enrol('Absent')
  const room = await openRoom(app, teacher, { classId: classroom.id })
  expect((await ana.api.classes.get.query({ code })).rooms).toMatchObject([{ code: room.code }])
  await room.seat('Les Lions', ana)
  await room.advance(2)
  expect(await teacher.api.results.get.query({ kind: 'room', key: room.code })).toMatchObject({
    players: [{ name: 'Anaïs' }],
    missing: ['Absent'],
  })
})
