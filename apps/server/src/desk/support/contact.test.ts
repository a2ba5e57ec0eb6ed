import { HOUR, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { openDesk } from '../../testing/desk.ts'
import { codeOf, race } from '../../testing/test-app.ts'

const FORM = { name: 'Zoé <3', email: 'zoe@example.test', message: 'Où est mon dépôt ?' }

test('messages reach the admins and wait, oldest first, until handled', async () => {
  const { app, admin, desk, player } = await openDesk()
  await app.visitor.contact.send.mutate(FORM)
  app.clock.advance(MINUTE)
  await player.api.contact.send.mutate({ ...FORM, message: 'Merci' })

  const queue = await desk.messages.list.query()
  expect(queue).toMatchObject([{ ...FORM, userId: null }, { userId: player.id }])
  expect((await app.mailsTo(admin.email))[0]?.text).toContain(FORM.message)

  const { id } = queue[0]!
  await desk.messages.markHandled.mutate({ id })
  expect(await desk.messages.list.query()).toMatchObject([{ message: 'Merci' }])
  expect(await desk.messages.list.query({ view: 'settled' })).toMatchObject([{ id }])
  expect(await codeOf(desk.messages.markHandled.mutate({ id }))).toBe('ALREADY_SETTLED')
})

test('an unusable form is refused and not stored', async () => {
  const { app, desk } = await openDesk()
  const faults = [{ email: 'zoe' }, { message: ' ' }, { message: 'a'.repeat(3001) }, { name: '\0' }]

  expect(
    await race(faults.map((fault) => app.visitor.contact.send.mutate({ ...FORM, ...fault }))),
  ).toEqual({ INVALID_INPUT: 4 })
  expect(await desk.messages.list.query()).toEqual([])
})

test('one sender gets five messages an hour', async () => {
  const { app } = await openDesk()
  const send = () => app.visitor.contact.send.mutate(FORM)

  expect(await race(Array.from({ length: 6 }, send))).toEqual({ ok: 5, TOO_MANY_ATTEMPTS: 1 })

  app.clock.advance(HOUR)
  expect(await race([send()])).toEqual({ ok: 1 })
})
