import { addMs, DAY, HOUR, MINUTE } from '@champion/shared/time'
import { describe, expect, test, vi } from 'vitest'
import { enqueue } from '../../platform/outbox/message.ts'
import { mailMessage, noticeInChat } from '../../platform/outbox/notice.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { declare, openDesk, subjectsTo, withdraw } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { codeOf } from '../../testing/test-app.ts'

test('admins are reminded once, six hours before a promise falls due', async () => {
  const { app, admin, desk, player } = await openDesk({ balance: 1000 })
  await declare(player, 'ATTEND1')
  await desk.deposits.reject.mutate({ id: await declare(player, 'TRAITE2'), reason: 'Non' })
  await desk.withdrawals.claim.mutate({ id: await withdraw(player, 1000) })
  async function remindersAfter(ms: number) {
    app.clock.advance(ms)
    await Promise.all([app.runJobs('deadlines'), app.runJobs('deadlines')])
    return (await subjectsTo(app, admin)).filter((subject) => subject.startsWith('⏰'))
  }
  const deposit = '⏰ Un dépôt approche des 24 h'

  expect(await remindersAfter(18 * HOUR - 1)).toEqual([])
  expect(await remindersAfter(1)).toEqual([deposit])
  expect(await remindersAfter(DAY - 1)).toEqual([deposit])
  expect(await remindersAfter(1)).toEqual([deposit, '⏰ Un retrait approche des 48 h'])
})

test('734 late deposits make one reminder, and those that follow wait for the next', async () => {
  const { app, admin, player } = await openDesk()
  const model = await app.db.deposit.findUniqueOrThrow({
    where: { id: await declare(player, 'ATTEND0') },
  })
  const add = (count: number, prefix: string, createdAt: Date) =>
    app.db.deposit.createMany({
      data: Array.from({ length: count }, (_, n) => {
        const transactionId = `${prefix}${n}`
        return { ...model, id: undefined, transactionId, transactionKey: transactionId, createdAt }
      }),
    })
  await add(733, 'A', model.createdAt)
  for (const hours of [1, 2, 3]) await add(1, `B${hours}X`, addMs(model.createdAt, hours * HOUR))
  app.clock.advance(17 * HOUR)
  for (let hours = 0; hours < 10; hours++) {
    app.clock.advance(HOUR)
    await Promise.all([app.runJobs('deadlines'), app.runJobs('deadlines')])
  }

  expect((await subjectsTo(app, admin)).filter((subject) => subject.startsWith('⏰'))).toEqual([
    '⏰ 734 dépôts approchent des 24 h',
    '⏰ 3 dépôts approchent des 24 h',
  ])
})

test('with no bot, a busy day makes a few mails and then digests', async () => {
  const { app, admin } = await openDesk()
  for (let alert = 0; alert < 40; alert++) {
    await declare(await createPlayer(app), `DEPOT${1000 + alert}`)
    app.clock.advance(6 * MINUTE)
    await app.runJobs('alert-digest')
  }
  await alertAdmins(app.deps, { title: 'Panne', text: 'Urgent' })
  app.clock.advance(2 * HOUR)
  await Promise.all([app.runJobs('alert-digest'), app.runJobs('alert-digest')])

  const digest = 'Des demandes vous attendent'
  const single = Array(5).fill('Nouveau dépôt à vérifier')
  expect(await subjectsTo(app, admin)).toEqual([...single, digest, 'Panne', digest])
  expect((await app.mailsTo(admin.email)).at(-1)?.text).toMatch(/^40\sdépôts à vérifier/)
})

test('the nightly check is silent on sound books, and alerts once a night on damage', async () => {
  const { app, admin } = await openDesk({ balance: 1000 })
  await app.runJobs('ledger-check')
  expect(await subjectsTo(app, admin)).toEqual([])

  app.expectsDamage = true
  await app.pool.query(`DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    UPDATE users SET balance = 1001 WHERE balance = 1000;
  END $$`)
  app.clock.advance(DAY)
  await app.runJobs('ledger-check')
  await app.runJobs('ledger-check')

  expect(await subjectsTo(app, admin)).toEqual(['🚨 Le grand livre ne tombe pas juste'])
  expect(app.logs.filter(({ level }) => level === 'error')).toMatchObject([
    { problems: [expect.stringContaining('holds 1001')] },
  ])
})

describe('a message that could not be delivered', () => {
  async function bounced() {
    const opened = await openDesk()
    const { app, desk, player } = opened
    const refusal = { command: 'RCPT TO', responseCode: 550 }
    vi.spyOn(app.deps.mailer, 'send').mockRejectedValueOnce(
      Object.assign(new Error('Mailbox full'), refusal),
    )
    await enqueue(app.deps, mailMessage({ to: player.email, subject: 'Lien', text: 'SECRET' }))
    await app.runJobs('mail')
    const failed = await desk.outbox.failed.query()
    return { ...opened, failed, id: failed[0]!.id }
  }

  test('is listed with its cause and never its text', async () => {
    const { desk, player, failed } = await bounced()

    expect(failed).toMatchObject([
      { recipient: player.email, subject: 'Lien', error: 'Mailbox full' },
    ])
    expect(JSON.stringify(failed)).not.toContain('SECRET')
    expect((await desk.dashboard.workload.query()).failedMessages).toBe(1)
  })

  test.each([
    ['sent again', true, ['Lien']],
    ['given up', false, []],
  ])('can be %s, once', async (_, resend, delivered) => {
    const { app, desk, player, id } = await bounced()

    await desk.outbox.resolve.mutate({ id, resend })

    expect(await codeOf(desk.outbox.resolve.mutate({ id, resend }))).toBe('ALREADY_SETTLED')
    expect(await subjectsTo(app, player)).toEqual(delivered)
    expect(await desk.outbox.failed.query()).toEqual([])
  })

  test('shows a Telegram message’s title as plain text', async () => {
    const { app, desk } = await openDesk()
    await enqueue(app.deps, noticeInChat('42', { title: 'Zoé <3 & co', text: 'Bonjour' }))
    await app.db.outboxMessage.updateMany({ data: { hasFailed: true } })

    expect(await desk.outbox.failed.query()).toMatchObject([
      { recipient: 'Telegram 42', subject: 'Zoé <3 & co' },
    ])
  })
})
