import { randomUUID } from 'node:crypto'
import { addMs, HOUR } from '@champion/shared/time'
import { addQuestions, PHONE, type Player, playQuiz, SECURITY_CODE } from './factories.ts'
import { newBrowser } from './free-side.ts'
import { exportsOf, oldPlayer } from './old-site-rows.ts'
import { importOldSite } from './old-site.ts'
import { sitAndReport } from './papers.ts'
import type { TestApp } from './test-app.ts'
import { playTogether } from './together.ts'

/** Something of every kind to play, buy or enter. */
export async function stockUp(app: TestApp, admin: Player) {
  await addQuestions(app, 10)
  await addQuestions(app, 10, { pool: 'practice' })
  const desk = admin.api.admin
  const course = {
    kind: 'course',
    title: 'Cours',
    description: 'Un cours',
    category: 'Biologie',
    price: 500,
  } as const
  const { id: itemId } = await desk.catalogue.create.mutate(course)
  await desk.catalogue.saveLesson.mutate({ itemId, title: 'Leçon', body: 'Texte' })
  await desk.catalogue.setPublished.mutate({ id: itemId, isPublished: true })
  return { itemId, lessonId: (await app.db.lesson.findFirstOrThrow()).id }
}

/** A contest that starts in an hour, for 1000 FC. */
export async function scheduleContest(app: TestApp, admin: Player) {
  await addQuestions(app, 50, { pool: 'contest' })
  const inHours = (hours: number) => addMs(app.clock.now(), hours * HOUR).toISOString()
  const { id } = await admin.api.admin.contests.create.mutate({
    startsAt: inHours(1),
    endsAt: inHours(2),
  })
  return { contestId: id }
}

export const declareDeposit = ({ api }: Player) =>
  api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: randomUUID() })

/** Wins 5000, deposits 2000, buys for 500, and leaves rows in nearly every table about a player. */
export async function useEverything(
  app: TestApp,
  admin: Player,
  player: Player,
  { itemId, lessonId }: Awaited<ReturnType<typeof stockUp>>,
) {
  const { api } = player
  await api.reports.send.mutate({ playId: await playQuiz(api), position: 1, comment: 'Ambigu' })
  await admin.api.admin.deposits.approve.mutate({ ...(await declareDeposit(player)), amount: 2000 })
  await api.catalogue.buy.mutate({ id: itemId, expectedPrice: 500 })
  await api.catalogue.markLessonRead.mutate({ id: lessonId })
  // The same request id for everyone, which a merge must cope with.
  await api.withdrawal.cancel.mutate(
    await api.withdrawal.request.mutate({
      requestId: itemId,
      amount: 1000,
      phone: PHONE,
      securityCode: SECURITY_CODE,
    }),
  )
  const { day } = await api.practice.challenge.query()
  await api.practice.answerChallenge.mutate({ day, position: 1, choice: 0 })
  // That choice may be right. The misses come later, so that every question ends up due.
  app.clock.advance(1000)
  const { questions } = await api.practice.pack.query({ category: 'Biologie' })
  await api.practice.record.mutate({
    answers: questions.map(({ id }) => ({
      id: randomUUID(),
      questionId: id,
      answer: 'Faux A',
      ageMs: 0,
    })),
  })
  await playTogether(app, player, admin)
  await sitAndReport(app, admin, player)
  await api.inbox.subscribe.mutate(newBrowser().subscription)
  await api.names.report.mutate({ kind: 'player', id: admin.id })
  const thread = await api.contact.send.mutate({
    name: 'Grâce Mbuyi',
    email: player.email ?? 'autre@example.test',
    message: 'Bonjour',
  })
  await admin.api.admin.messages.answer.mutate({ ...thread, requestId: randomUUID(), text: 'Oui' })
  const { email } = await app.db.user.findUniqueOrThrow({ where: { id: player.id } })
  if (email) {
    const old = oldPlayer('', { fees: 1, pending: [1000], user: { email } })
    await importOldSite(app, admin, exportsOf([old]))
  }
  await app.db.starsPayment.create({
    data: {
      chargeId: randomUUID(),
      userId: player.id,
      payerTelegramId: '987654321987',
      itemId,
      stars: 10,
      createdAt: app.clock.now(),
    },
  })
}
