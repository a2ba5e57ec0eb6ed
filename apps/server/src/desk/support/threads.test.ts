import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { declare, openDesk, plain, withdraw } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { createGuest } from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { ADMIN_CHAT, ALINE, createBotApp, STRANGER, textOf, ZOE } from '../../testing/telegram.ts'
import { codeOf } from '../../testing/test-app.ts'

const FORM = { name: 'Zoé <b>', email: 'zoe@example.test', message: 'Où est mon dépôt ?' }
const line = (text: string) => ({ requestId: randomUUID(), text })

test('a visitor is answered by mail, and replies through its link', async () => {
  const { app, desk, player } = await openDesk()
  const { id } = await app.visitor.contact.send.mutate(FORM)
  const answer = { id, ...line('Il arrive.') }
  await desk.messages.answer.mutate(answer)
  await desk.messages.answer.mutate(answer)

  const mails = await app.mailsTo(FORM.email)
  expect(mails).toMatchObject([{ text: expect.stringContaining('Il arrive.') }])
  expect(await desk.messages.list.query()).toEqual([])
  const ticket = /\?cle=(\S+)/.exec(mails[0]!.text)![1]!
  await app.visitor.contact.reply.mutate({ id, ticket, ...line('Merci') })

  const thread = await app.visitor.contact.thread.query({ id, ticket })
  expect(thread.replies).toMatchObject([{ isFromTeam: true }, { isFromTeam: false, text: 'Merci' }])
  expect(JSON.stringify(thread)).not.toContain('admin')
  expect(await desk.messages.list.query()).toMatchObject([{ id, handledAt: null }])

  const other = await player.api.contact.send.mutate(FORM)
  expect(await codeOf(app.visitor.contact.thread.query({ ...other, ticket }))).toBe('NOT_FOUND')
  expect(await codeOf(player.api.contact.thread.query({ id }))).toBe('NOT_FOUND')
  expect(await codeOf(app.visitor.contact.reply.mutate({ id, ...line('Moi') }))).toBe(
    'SIGN_IN_REQUIRED',
  )
})

test('a guest needs no address, and is answered in their inbox', async () => {
  const { app, desk } = await openDesk()
  const guest = await createGuest(app)
  const form = { name: 'Okapi', message: 'Bonjour' }
  expect(await codeOf(app.visitor.contact.send.mutate(form))).toBe('INVALID_INPUT')
  const { id } = await guest.api.contact.send.mutate(form)

  await desk.messages.answer.mutate({ id, ...line('Bonjour !') })

  expect((await guest.api.inbox.list.query()).items).toMatchObject([
    { text: 'Bonjour !', link: { path: `/conversation/${id}` } },
  ])
  expect(await guest.api.contact.threads.query()).toMatchObject([{ id, isAnswered: true }])
})

test('a payment is attached to one thread, by its owner alone', async () => {
  const { app, desk, player } = await openDesk({ balance: 2000 })
  const deposit = {
    kind: 'deposit',
    id: await declare(player, 'TRANS1'),
    message: 'Et alors ?',
  } as const
  const withdrawal = { ...deposit, kind: 'withdrawal', id: await withdraw(player, 2000) } as const
  for (const payment of [deposit, deposit, withdrawal])
    await player.api.contact.aboutPayment.mutate(payment)

  const threads = await desk.messages.list.query()
  expect(threads.map(({ about, replies }) => [plain(about), replies.length])).toEqual([
    ['Dépôt TRANS1, déclaré le 01/03/2027 : en vérification', 1],
    ['Retrait de 2 000 CDF vers le 081 234 5678, demandé le 01/03/2027 : en attente', 0],
  ])
  expect(await codeOf((await createPlayer(app)).api.contact.aboutPayment.mutate(deposit))).toBe(
    'NOT_FOUND',
  )
  await desk.messages.answer.mutate({ id: threads[0]!.id, ...line('Un instant.') })
  expect(await app.mailsTo(player.email)).toHaveLength(1)
})

test('a message that the admin has not seen keeps its thread open', async () => {
  const { desk, player } = await openDesk()
  const { id } = await player.api.contact.send.mutate(FORM)
  await player.api.contact.reply.mutate({ id, ...line('Et mon retrait ?') })

  expect(await codeOf(desk.messages.markHandled.mutate({ id, seen: 0 }))).toBe('THREAD_HAS_MOVED')
  await desk.messages.answer.mutate({ id, seen: 0, ...line('Il arrive.') })

  expect(await desk.messages.list.query()).toMatchObject([{ id }])
})

test('two messages at once both stay', async () => {
  const { app, desk, player } = await openDesk()
  const { id } = await player.api.contact.send.mutate(FORM)

  await queueUp(app, 'LOCK thread_replies IN EXCLUSIVE MODE', [
    () => desk.messages.answer.mutate({ id, ...line('Un') }),
    () => player.api.contact.reply.mutate({ id, ...line('Deux') }),
  ])

  expect((await player.api.contact.thread.query({ id })).replies).toHaveLength(2)
})

test('in Telegram, an admin and a player each answer by replying', async () => {
  const { app, fake, player, deliver, reply, press, send } = await createBotApp()
  const zoe = await player(ZOE)
  const { id } = await zoe.api.contact.send.mutate({
    name: FORM.name,
    message: '<i>Au secours</i>',
  })
  await deliver()
  const alert = fake.lastMessageTo(ADMIN_CHAT)
  expect(alert.text).toContain('De Zoé <b>\n\n<i>Au secours</i>')

  expect((await reply(STRANGER, alert, 'Donnez votre code')).text).toContain('réservée')
  await send(fake.updates.photo(ALINE, alert, 'Voici'))
  expect(fake.lastMessageTo(ADMIN_CHAT).text).toContain('Rien n’est parti')
  const answer = fake.updates.reply(ALINE, alert, '1 < 2 & voilà')
  await send(answer)
  await send({ ...answer, update_id: answer.update_id + 1000 })

  expect(fake.messagesTo(ZOE.id).map(textOf)).toEqual(['Réponse de Champion Quiz\n1 < 2 & voilà'])
  expect((await reply(ZOE, fake.lastMessageTo(ZOE.id), 'Merci')).text).toContain('transmis')
  expect((await zoe.api.contact.thread.query({ id })).replies).toHaveLength(2)
  expect(await press(ALINE, alert, 'traité')).toContain('a écrit depuis')
  await press(ALINE, fake.lastMessageTo(ADMIN_CHAT), 'traité')
  expect(await app.db.contactMessage.count({ where: { handledAt: null } })).toBe(0)
})
