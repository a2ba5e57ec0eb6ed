import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openSession } from './people/auth/session.ts'
import { enqueue } from './platform/outbox/message.ts'
import { mailMessage } from './platform/outbox/notice.ts'
import { startPawapay } from './testing/channels.ts'
import { addCourse, declare, ITEM, openDesk, withdraw } from './testing/desk.ts'
import { adminDoors, knock, PROCEDURES } from './testing/doors.ts'
import { addQuestions, createAdmin, createPlayer, playQuiz } from './testing/factories.ts'
import { startFakeBotApi } from './testing/fake-bot-api.ts'
import { exportsOf, oldPlayer } from './testing/old-site-rows.ts'
import { formOf, importOldSite } from './testing/old-site.ts'
import { addPaper, paperQuestion, sellPapers, startPaper } from './testing/papers.ts'
import { HELPER } from './testing/team.ts'
import { createTestApp } from './testing/test-app.ts'

describe('permissions', () => {
  test('every admin procedure and route refuses all but an admin’s admin sign-in', async () => {
    const { app, admin, player } = await openDesk()
    const callers = {
      visitor: null,
      unknownToken: 'not-a-token',
      player: player.token,
      adminOnTheWeb: await openSession(app.deps, admin.id, 'web'),
      adminInTelegram: await openSession(app.deps, admin.id, 'telegram'),
      formerAdmin: await openSession(app.deps, player.id, 'admin'),
    }
    const doors = adminDoors(app)
    expect(doors.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['admin.deposits.approve', '/api/admin/statement']),
    )

    for (const door of doors) {
      for (const [caller, token] of Object.entries(callers)) {
        expect(await knock(app, door, token), `${door.name} as ${caller}`).toMatch(
          /^(SIGN_IN_REQUIRED|ADMIN_ONLY)$/,
        )
      }
      expect(`${door.name}: ${await knock(app, door, admin.token)}`).not.toMatch(
        /SIGN_IN|ADMIN_ONLY/,
      )
    }
  })

  test('no procedure outside `admin` needs admin power, so none escapes the walk', async () => {
    const app = await createTestApp()
    for (const door of PROCEDURES.filter(({ name }) => !name.startsWith('admin.'))) {
      const { token } = await createPlayer(app)
      expect(`${door.name}: ${await knock(app, door, token)}`).not.toContain('ADMIN_ONLY')
    }
  })
})

/** They take a body only because a file does not fit in a URL. */
const READ_ONLY: Record<string, unknown> = {
  'admin.deposits.reconcileSms': { text: 'Trans. ID: TRANS1 Vous avez recu 500 CDF de 812345678' },
  '/api/admin/statement': 'Référence;Crédit;Devise;Expéditeur\nTRANS1;500;CDF;0812345678',
}

/** Something for each admin action to act on. The inputs are in an order that works. */
async function prepareActions() {
  const telegram = await startFakeBotApi()
  onTestFinished(() => telegram.close())
  const app = await createTestApp({ ...telegram.env, ...(await startPawapay()).env })
  const { db, clock } = app
  const admin = await createAdmin(app)
  const desk = admin.api.admin
  const player = await createPlayer(app, { balance: 1000 })
  const { id } = player
  const reason = 'Motif'

  await addQuestions(app, 5)
  const playId = await playQuiz(player.api, 4)
  await player.api.reports.send.mutate({ playId, position: 5, comment: 'Erreur' })
  await player.api.contact.send.mutate({ name: 'Zoé', email: player.email, message: 'Bonjour' })
  await enqueue(app.deps, mailMessage({ to: player.email, subject: 'Test', text: '' }))
  await db.outboxMessage.updateMany({ data: { hasFailed: true } })
  const itemId = await addCourse(admin)
  await desk.catalogue.saveLesson.mutate({ itemId, title: 'Leçon 2', body: '…' })
  const book = await desk.catalogue.create.mutate({ ...ITEM, kind: 'book', price: 1000 })
  const payment = { chargeId: 'charge', userId: id, payerTelegramId: '42', itemId, stars: 5 }
  await db.starsPayment.create({ data: { ...payment, createdAt: clock.now() } })
  const times = { startsAt: '2027-03-02T10:00:00Z', endsAt: '2027-03-02T11:00:00Z' }
  const lesson = { id: (await db.lesson.findFirstOrThrow()).id }
  const toPay = { id: await withdraw(player, 1000) }
  const toReject = { id: await withdraw(await createPlayer(app, { balance: 1000 }), 1000) }
  await desk.withdrawals.claim.mutate(toReject)
  const toSend = { id: await withdraw(await createPlayer(app, { balance: 1000 }), 1000) }
  await desk.withdrawals.claim.mutate(toSend)
  const disputed = await declare(player, 'TRANS4')
  const reversal = { text: 'Annulation de la transaction TRANS4' }
  const { mentionIds } = (await desk.deposits.reconcileSms.mutate(reversal)).matches[0]!.deposit
  const credited = await declare(player, 'TRANS5')
  await desk.deposits.approve.mutate({ id: credited, amount: 500 })
  for (const school of ['Institut A', 'Institut B'])
    await player.api.boards.choose.mutate({ province: 'Kwilu', school })
  const [double, school] = await desk.schools.search.query({})
  await admin.api.names.report.mutate({ kind: 'player', id })

  const helper = await desk.team.invite.mutate({ ...HELPER, email: 'aide@example.test' })
  const later = { title: 'Titre', text: 'Texte', sendAt: times.startsAt }
  const owing = ['a', 'b', 'c'].map((name) => oldPlayer(name, { balance: 900, pending: [5000] }))
  await importOldSite(app, admin, exportsOf(owing))
  const holds = (await desk.oldSite.held.query()).items.map((hold) => hold.id)
  const thread = { id: (await db.contactMessage.findFirstOrThrow()).id }

  const paper = { id: await addPaper(admin) }
  const packId = await sellPapers(admin, [paper.id])
  const { attemptId } = await startPaper(player, paper.id)
  await player.api.papers.flag.mutate({ attemptId, position: 1, comment: 'Erreur' })
  const [flagged] = await desk.papers.flagged.query()
  await db.user.update({ where: { id }, data: { provenPhone: '+243819999999' } })
  const details = { title: 'Titre', kind: 'culture', minutes: 60 }
  const test = 'Quel lac borde Goma ?\nA. Kivu\nB. Albert\nANSWER: A\n'

  const inputs: Record<string, unknown> = {
    'admin.withdrawals.send': toSend,
    'admin.pawapay.recordMove': { requestId: randomUUID(), kind: 'funding', amount: 1000 },
    'admin.papers.create': details,
    'admin.papers.update': { ...paper, ...details },
    'admin.papers.addQuestion': { ...paper, ...paperQuestion(9) },
    'admin.papers.placeQuestion': { ...paper, questionId: flagged!.id, position: 2 },
    'admin.papers.settleFlags': { id: flagged!.id, wasFaulty: false },
    'admin.catalogue.setPapers': { id: packId, paperIds: [paper.id] },
    'admin.papers.setPublished': { ...paper, isPublished: true },
    '/api/admin/papers/:id/import': test,
    '/api/admin/papers/:id/export.json': null,
    '/api/admin/courses/:id': '# Leçon\n\nTexte',
    '/api/admin/pictures': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'admin.team.invite': { ...HELPER, email: 'autre@example.test' },
    'admin.team.inviteAgain': helper,
    'admin.team.update': { ...HELPER, ...helper },
    'admin.team.remove': helper,
    'admin.announcements.send': { ...later, requestId: randomUUID() },
    'admin.announcements.stop': await desk.announcements.send.mutate({
      ...later,
      requestId: randomUUID(),
    }),
    'admin.oldSite.accept': { ids: [holds[0]] },
    'admin.oldSite.refuse': { ids: [holds[1]], reason },
    'admin.oldSite.correct': { id: holds[2], amount: 100, reason },
    'admin.oldSite.settleWithdrawal': {
      id: (await desk.oldSite.withdrawals.query())[0]!.id,
      open: false,
    },
    '/api/admin/old-site/import?dryRun=false': formOf(exportsOf(owing)),
    'admin.names.settle': { ...(await desk.names.list.query())[0], remove: true },
    'admin.schools.merge': { id: double!.id, intoId: school!.id },
    'admin.deposits.approve': { id: await declare(player, 'TRANS1'), amount: 500 },
    'admin.deposits.approveMatched': {
      approvals: [{ id: await declare(player, 'TRANS2'), amount: 500 }],
    },
    'admin.deposits.reject': { id: await declare(player, 'TRANS3'), reason },
    'admin.deposits.dismissMentions': { id: disputed, mentionIds },
    'admin.deposits.correct': { id: credited, from: 500, amount: 400, reason },
    'admin.withdrawals.claim': toPay,
    'admin.withdrawals.markPaid': { ...toPay, reference: 'REF1' },
    'admin.withdrawals.release': toReject,
    'admin.withdrawals.reject': { ...toReject, reason },
    'admin.messages.markHandled': thread,
    'admin.messages.answer': { ...thread, requestId: randomUUID(), text: 'Voici.' },
    'admin.players.setSuspended': { id, isSuspended: true, reason },
    'admin.players.adjustBalance': { id, requestId: randomUUID(), amount: 5, reason },
    'admin.players.freeNumber': { id, phone: '+243819999999', reason },
    'admin.players.correctBirthDate': { id, birthDate: '2001-01-01' },
    'admin.catalogue.create': { ...ITEM, kind: 'course', price: 1000 },
    'admin.catalogue.update': { ...ITEM, id: itemId, price: 2000 },
    'admin.catalogue.setPublished': { id: itemId, isPublished: false },
    'admin.catalogue.saveLesson': { itemId, title: 'Leçon 3', body: '…' },
    'admin.catalogue.moveLesson': { ...lesson, position: 1 },
    'admin.catalogue.deleteLesson': lesson,
    'admin.catalogue.refundStars': { chargeId: payment.chargeId },
    'admin.contests.cancel': await desk.contests.create.mutate(times),
    'admin.contests.create': times,
    'admin.reports.settle': {
      id: (await db.questionReport.findFirstOrThrow()).id,
      decision: 'dismiss',
    },
    'admin.questions.save': {
      question: 'Quelle est la capitale de la RDC ?',
      options: ['Kinshasa', 'Goma', 'Matadi', 'Kisangani'],
      answer: 'Kinshasa',
      category: 'Géographie',
      pool: 'prize',
    },
    'admin.questions.setRetired': {
      id: (await db.question.findFirstOrThrow()).id,
      isRetired: true,
    },
    'admin.questions.moveStarterToPractice': {},
    'admin.settings.update': { quizFee: 300 },
    'admin.outbox.resolve': { id: (await desk.outbox.failed.query())[0]!.id, resend: false },
    '/api/admin/books/:id': '%PDF-1.7',
    '/api/admin/questions/import?category=Géographie':
      'Quel fleuve arrose Kisangani ?\nA. Le Congo\nB. Le Nil\nC. Le Niger\nD. Le Zambèze\nANSWER: A\n',
    '/api/admin/questions/export.csv': null,
    '/api/admin/ledger.csv': null,
  }
  const doors = adminDoors(app)
  const idFor = (path: string) =>
    path.includes('papers') ? paper.id : path.includes('courses') ? itemId : book.id
  const actions = Object.entries(inputs).map(([target, input]) => {
    const door = doors.find(({ name }) => name === target.split('?')[0])!
    const path = target.startsWith('/') ? target.replace(':id', idFor(target)) : door.path
    return { ...door, path, input }
  })
  return { app, admin, doors, actions }
}

describe('the audit log', () => {
  test('gets an entry, in the admin’s name, from every admin mutation and export', async () => {
    const { app, admin, doors, actions } = await prepareActions()
    const covered = [...actions.map(({ name }) => name), ...Object.keys(READ_ONLY)]
    expect(
      doors.filter(({ name, method }) => method !== 'GET' && !covered.includes(name)),
      'give each new admin mutation an input in prepareActions',
    ).toEqual([])
    const entries = () => app.db.auditEntry.count({ where: { adminKey: `user:${admin.id}` } })

    for (const action of actions) {
      const before = await entries()
      const outcome = await knock(app, action, admin.token, action.input)
      expect([action.name, outcome, (await entries()) - before]).toEqual([action.name, 'ok', 1])
    }
  })

  test('is spared only the reconciliations, which move no money', async () => {
    const { app, admin, desk, player } = await openDesk()
    await declare(player, 'TRANS1')
    const before = await desk.deposits.list.query()

    for (const [name, input] of Object.entries(READ_ONLY)) {
      const door = adminDoors(app).find((each) => each.name === name)!
      expect(await knock(app, door, admin.token, input)).toBe('ok')
    }

    expect(await desk.deposits.list.query()).toEqual(before)
    expect(await app.db.ledgerEntry.count()).toBe(0)
  })
})
