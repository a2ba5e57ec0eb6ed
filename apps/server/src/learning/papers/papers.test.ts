import { randomUUID } from 'node:crypto'
import { addDays, DAY, dayOf, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { exportQuestions } from '../../bank/questions/export-questions.ts'
import { createAdmin, createPlayer, RIGHT } from '../../testing/factories.ts'
import { createGuest, inboxOf, xpOf } from '../../testing/free-side.ts'
import {
  addPaper,
  addPicture,
  paperQuestion,
  sellPapers,
  sendFile,
  sitPaper,
  startPaper,
} from '../../testing/papers.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'
import { createDuel, openClass } from '../../testing/together.ts'

async function open(details = {}) {
  const app = await createTestApp()
  const admin = await createAdmin(app)
  return {
    app,
    admin,
    desk: admin.api.admin,
    paperId: await addPaper(admin, details),
    pupil: await createGuest(app),
  }
}

describe('sitting a paper', () => {
  test('a guest gets no key before handing in, then the correction by subject and chapter', async () => {
    const { app, paperId, pupil } = await open()
    expect((await app.visitor.papers.list.query()).items).toMatchObject([
      {
        id: paperId,
        title: 'Sciences',
        kind: 'sciences',
        option: null,
        questionCount: 4,
        isFree: true,
      },
    ])
    const started = await startPaper(pupil, paperId)
    const { attemptId } = started
    expect(started.questions[3]).toMatchObject({
      position: 4,
      text: 'Sciences, énoncé 4 ?',
      options: [RIGHT, 'Faux A', 'Faux B'],
    })
    const exported = await app.http.request((await pupil.api.privacy.exportLink.mutate()).path)
    const seen =
      JSON.stringify([started, await pupil.api.papers.sheet.query({ attemptId })]) +
      (await exported.text())
    expect(seen).not.toMatch(/secrète|correctChoice|answerIndex/)

    const marked = await pupil.api.papers.submit.mutate({ attemptId, choices: [1, null, 0, 2] })
    expect(marked).toMatchObject({
      score: 1,
      total: 4,
      weakest: { category: 'Physique', chapter: 'Optique' },
      subjects: [
        {
          category: 'Physique',
          right: 1,
          total: 4,
          chapters: [
            { right: 0, total: 2 },
            { right: 1, total: 2 },
          ],
        },
      ],
    })
    expect(marked.questions[1]).toEqual({ correctChoice: 0, explanation: 'Explication secrète 2' })
    expect(
      (await pupil.api.practice.due.query()).questions.map(({ question }) => question).sort(),
    ).toEqual([1, 2, 4].map((rank) => `Sciences, énoncé ${rank} ?`))
    expect(await xpOf(pupil)).toBe(10)
  })

  test('it is marked once, whatever is sent again, and whichever server gets it', async () => {
    const { app, paperId, pupil } = await open()
    const { attemptId } = await startPaper(pupil, paperId)
    const sent = () =>
      [
        [0, 0, 0, 0],
        [1, 1, 1, 1],
        [0, 0, 1, 1],
      ].map((choices) =>
        app.viaAnotherServer(pupil.token).papers.submit.mutate({ attemptId, choices }),
      )
    const replies = [...(await Promise.all(sent())), ...(await Promise.all(sent()))]

    expect(new Set(replies.map(({ score }) => score)).size).toBe(1)
    expect(await app.db.practiceAnswer.count()).toBe(4)
  })

  test('a copy that does not fit, or is someone else’s, is refused and costs nothing', async () => {
    const { app, paperId, pupil } = await open()
    const { attemptId } = await startPaper(pupil, paperId)
    const other = await createGuest(app)
    for (const choices of [[0], [0, 0, 0, 3]])
      expect(await codeOf(pupil.api.papers.submit.mutate({ attemptId, choices }))).toBe(
        'INVALID_INPUT',
      )
    expect(await codeOf(other.api.papers.submit.mutate({ attemptId, choices: [0, 0, 0, 0] }))).toBe(
      'NOT_FOUND',
    )
    expect(await codeOf(other.api.papers.sheet.query({ attemptId }))).toBe('NOT_FOUND')

    app.clock.advance(MINUTE)
    expect(
      await pupil.api.papers.submit.mutate({ attemptId, choices: [0, 0, 0, 0], spentMs: 1e12 }),
    ).toMatchObject({ score: 4, spentMs: MINUTE })
  })

  test('guided, it comes with its keys and stays out of the marks followed', async () => {
    const { paperId, pupil } = await open()
    const { attemptId, questions } = await startPaper(pupil, paperId, true)
    expect(questions[0]).toMatchObject({ correctChoice: 0, explanation: 'Explication secrète 1' })
    await pupil.api.papers.submit.mutate({ attemptId, choices: [0, 0, 0, 0] })
    expect((await pupil.api.papers.list.query()).items[0]!.last).toBeNull()
  })

  test('a key corrected while it is offline counts; other edits and later ones change no copy', async () => {
    const { desk, paperId: id, pupil } = await open()
    const { attemptId } = await startPaper(pupil, id)
    const [first, second, third] = await desk.papers.questions.query({ id })
    const save = (question: { id: string }, changes: object) =>
      desk.questions.save.mutate({
        ...paperQuestion(0),
        id: question.id,
        pool: 'practice',
        ...changes,
      })
    await save(first!, { options: ['Faux B', 'Faux A', RIGHT], answer: 'Faux A' })
    await save(second!, { question: 'Autre ?', options: ['Oui', 'Non'], answer: 'Non' })
    await desk.papers.placeQuestion.mutate({ id, questionId: third!.id, position: null })
    await desk.papers.setPublished.mutate({ id, isPublished: false })

    expect((await pupil.api.papers.submit.mutate({ attemptId, choices: [1, 0, 0, 0] })).score).toBe(
      4,
    )
    await save(first!, {})
    const sheet = await pupil.api.papers.sheet.query({ attemptId })
    expect(sheet.questions.map(({ correctChoice }) => correctChoice)).toEqual([1, 0, 0, 0])
  })

  test('a paper can offer « Aucune bonne réponse », which is a mistake like another', async () => {
    const { paperId, pupil } = await open({ offersNone: true })
    expect((await startPaper(pupil, paperId)).questions[0]!.options.at(-1)).toBe(
      'Aucune bonne réponse',
    )
    expect((await sitPaper(pupil, paperId, [3, 0, 0, 0])).score).toBe(3)
    expect((await pupil.api.practice.today.query()).due).toBe(1)
  })

  test('a report reaches the desk, and its author is answered once', async () => {
    const { desk, paperId, pupil } = await open()
    const { attemptId } = await startPaper(pupil, paperId)
    for (const comment of ['Faux', 'Deux réponses'])
      await pupil.api.papers.flag.mutate({ attemptId, position: 2, comment })
    const flagged = await desk.papers.flagged.query()
    expect(flagged).toMatchObject([
      { text: 'Sciences, énoncé 2 ?', comments: ['Deux réponses'], papers: ['Sciences'] },
    ])

    const settle = () => desk.papers.settleFlags.mutate({ id: flagged[0]!.id, wasFaulty: true })
    expect(await race([settle(), settle()])).toEqual({ ok: 1, ALREADY_SETTLED: 1 })
    expect(await inboxOf(pupil)).toEqual(['Réponse à votre signalement'])
  })
})

describe('a paper’s questions', () => {
  test('stay out of packs, duels, the challenge and the export, and never reach a money pool', async () => {
    const { app, desk, paperId, pupil } = await open({ count: 6 })
    expect(await pupil.api.practice.subjects.query()).toEqual([])
    expect((await pupil.api.practice.pack.query({ category: 'Physique' })).questions).toEqual([])
    expect((await pupil.api.practice.challenge.query()).questions).toEqual([])
    expect(await codeOf(createDuel(pupil))).toBe('SUBJECT_TOO_SMALL')
    expect(await exportQuestions(app.deps)).toEqual([])

    const [first] = await desk.papers.questions.query({ id: paperId })
    const inPrizes = { ...paperQuestion(0), pool: 'prize' } as const
    expect(await codeOf(desk.questions.save.mutate({ ...inPrizes, id: first!.id }))).toBe(
      'QUESTION_SHOWN_IN_PRACTICE',
    )
    expect(await codeOf(desk.questions.save.mutate(inPrizes))).toBe('QUESTION_DUPLICATE')
    await desk.questions.save.mutate({ ...paperQuestion(20), pool: 'prize' })
    expect(
      (await refusalOf(desk.papers.addQuestion.mutate({ id: paperId, ...paperQuestion(20) })))
        .message,
    ).toContain('parties à gains')
  })

  test('are imported after a preview that writes nothing, and exported whole', async () => {
    const { app, admin, desk, paperId } = await open()
    const picture = { src: await addPicture(app, admin), description: 'Un rectangle' }
    await desk.papers.addQuestion.mutate({
      id: paperId,
      ...paperQuestion(5),
      question: 'Que vaut \\(x^2\\) ?',
      picture,
      passage: 'Un \\souligne{mot}.',
    })
    const response = await app.http.request(`/api/admin/papers/${paperId}/export.json`, {
      headers: { Authorization: `Bearer ${admin.token}` },
    })
    const file = await response.text()
    const written = (await desk.papers.questions.query({ id: paperId })).map((each) => each.written)

    const elsewhere = await createTestApp()
    const editor = await createAdmin(elsewhere)
    const { papers } = editor.api.admin
    const { id } = await papers.create.mutate({ title: 'Copie', kind: 'culture', minutes: 60 })
    const send = (query = '') =>
      sendFile(elsewhere, editor, `/api/admin/papers/${id}/import${query}`, file)
    expect(await send('?dryRun=true')).toMatchObject({ imported: 5, skipped: [] })
    expect([await elsewhere.db.question.count(), await elsewhere.db.file.count()]).toEqual([0, 0])
    expect(await codeOf(papers.setPublished.mutate({ id, isPublished: true }))).toBe('PAPER_EMPTY')

    await send()
    expect(await send()).toMatchObject({ imported: 0, duplicates: 5 })
    expect((await papers.questions.query({ id })).map((each) => each.written)).toEqual(written)
    expect((await elsewhere.http.request(picture.src)).status).toBe(200)
  })
})

describe('a paid paper', () => {
  test('shows only its sample until it is bought, and stays open once withdrawn', async () => {
    const { app, admin, desk, paperId, pupil } = await open({ isFree: false, count: 8 })
    expect((await app.visitor.papers.list.query()).items).toEqual([])
    const id = await sellPapers(admin, [paperId])
    const buyer = await createPlayer(app, { balance: 1000 })
    const chapter = { category: 'Physique', chapter: 'Ondes' }
    expect((await buyer.api.papers.list.query()).items).toMatchObject([
      { isFree: false, packId: id },
    ])
    expect(await codeOf(startPaper(buyer, paperId))).toBe('ITEM_NOT_OWNED')
    expect((await buyer.api.papers.chapter.query(chapter)).questions).toEqual([])
    const page = JSON.stringify(await app.visitor.catalogue.page.query({ id }))
    expect(page.match(/énoncé \d/g)).toEqual(['énoncé 1', 'énoncé 2'])

    const withdrawn = { id: paperId, isPublished: false }
    expect(await codeOf(desk.papers.setPublished.mutate(withdrawn))).toBe('PAPER_ON_SALE')
    await buyer.api.catalogue.buy.mutate({ id, expectedPrice: 1000 })
    await desk.catalogue.setPublished.mutate({ id, isPublished: false })
    await desk.papers.setPublished.mutate(withdrawn)
    expect(await codeOf(desk.catalogue.setPapers.mutate({ id, paperIds: [] }))).toBe(
      'PACK_ALREADY_SOLD',
    )
    expect((await startPaper(buyer, paperId)).questions).toHaveLength(8)
    expect((await buyer.api.papers.chapter.query(chapter)).questions).toHaveLength(6)
    expect(await buyer.balance()).toBe(0)
    expect(await codeOf(startPaper(pupil, paperId))).toBe('NOT_FOUND')
    expect(await codeOf((await openClass(app, buyer)).give({ paperId }))).toBe('PAPER_NOT_FREE')
  })
})

test('a teacher sets a free paper as homework, whose mistakes join the review', async () => {
  const { app, paperId, pupil } = await open()
  const teacher = await createPlayer(app)
  const classroom = await openClass(app, teacher)
  await classroom.enrol('Anaïs', pupil)
  const { id } = await classroom.give({ paperId })
  await pupil.api.homework.handIn.mutate({ id, choices: [0, 0, 0, 1] })

  expect(await teacher.api.results.get.query({ kind: 'homework', key: id })).toMatchObject({
    title: 'Sciences',
    players: [{ name: 'Anaïs', correct: 3 }],
  })
  expect((await pupil.api.practice.today.query()).due).toBe(1)
})

test('« Mon EXETAT » follows the option and the date, and says what to do today', async () => {
  const { app, admin, paperId, pupil } = await open()
  const own = await addPaper(admin, { title: 'Latin', kind: 'option', option: 'Latin-philo' })
  await addPaper(admin, { title: 'Compta', kind: 'option', option: 'Commerciale et gestion' })
  const { papers } = pupil.api
  const today = dayOf(app.clock.now())
  expect(
    await codeOf(papers.chooseExam.mutate({ option: null, examDay: addDays(today, -1) })),
  ).toBe('INVALID_INPUT')
  await papers.chooseExam.mutate({ option: 'Latin-philo', examDay: addDays(today, 60) })
  expect(await papers.plan.query()).toMatchObject({
    daysLeft: 60,
    papersPerWeek: 2,
    nextPaper: { id: own },
  })

  await sitPaper(pupil, own, [1, 1, 0, 0])
  expect(await papers.plan.query()).toMatchObject({
    nextPaper: null,
    dueCount: 2,
    weakChapters: [{ chapter: 'Optique', right: 0, total: 2 }],
    history: [{ title: 'Latin', score: 2, total: 4, day: today }],
    days: [
      { papers: 0 },
      { kind: 'option', papers: 1, sat: 1, last: { right: 2, total: 4 } },
      { papers: 1, sat: 0 },
      { papers: 0 },
    ],
  })

  app.clock.advance(3 * DAY)
  const { questions } = await papers.chapter.query({ category: 'physique', chapter: 'Optique' })
  await pupil.api.practice.record.mutate({
    answers: questions.map(({ id }) => ({
      id: randomUUID(),
      questionId: id,
      answer: RIGHT,
      ageMs: 0,
    })),
  })
  expect(await papers.plan.query()).toMatchObject({
    daysLeft: 57,
    weakChapters: [],
    nextPaper: { id: paperId },
  })
})
