import { randomUUID } from 'node:crypto'
import { HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { ITEM } from '../testing/desk.ts'
import { createAdmin, createPlayer, PASSWORD, PHONE, SECURITY_CODE } from '../testing/factories.ts'
import { warmPool } from '../testing/plays.ts'
import { codeOf, createTestApp, refusalOf, type TestApp } from '../testing/test-app.ts'

const MESSAGE = { name: 'Zoé', email: 'zoe@example.test', message: 'Bonjour' }

/** A browser that has had no reply yet, and so keeps its key. */
const retrying = (app: TestApp, token?: string) =>
  app.client(token, { 'Idempotency-Key': randomUUID() })

describe('a mutation sent again under its key', () => {
  test('has one effect, whether the copies come together or later', async () => {
    const app = await createTestApp()
    const { contact } = retrying(app)
    await warmPool(app)

    await Promise.all([1, 2, 3, 4].map(() => contact.send.mutate(MESSAGE)))
    await contact.send.mutate(MESSAGE)

    expect(await app.db.contactMessage.count()).toBe(1)
  })

  test('gets the first reply', async () => {
    const app = await createTestApp()
    const { catalogue } = retrying(app, (await createAdmin(app)).token).admin
    const create = () => catalogue.create.mutate({ ...ITEM, kind: 'course', price: 1000 })

    expect(await create()).toEqual(await create())
    expect(await app.db.item.count()).toBe(1)
  })

  test('is refused with other input, and is a new request with another key or an hour later', async () => {
    const app = await createTestApp()
    const { contact } = retrying(app)
    await contact.send.mutate(MESSAGE)
    expect(await codeOf(contact.send.mutate({ ...MESSAGE, message: 'Bonsoir' }))).toBe(
      'REQUEST_REUSED',
    )
    await retrying(app).contact.send.mutate(MESSAGE)
    app.clock.advance(HOUR)
    await contact.send.mutate(MESSAGE)

    expect(await app.db.contactMessage.count()).toBe(3)
  })

  test('still succeeds when the first copy ended the sign-in', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app)
    const { privacy } = retrying(app, player.token)
    const first = await privacy.deleteAccount.mutate({ password: PASSWORD })

    expect(await privacy.deleteAccount.mutate({ password: PASSWORD })).toEqual(first)
    expect(await codeOf(player.api.account.me.query())).toBe('SIGN_IN_REQUIRED')
  })

  test('leaves no readable sign-in token in the database', async () => {
    const app = await createTestApp()
    const { email } = await createPlayer(app)
    const { token } = await retrying(app).auth.login.mutate({ email, password: PASSWORD })

    const { reply } = await app.db.request.findFirstOrThrow()
    expect(Buffer.from(reply!).toString('latin1')).not.toContain(token)
  })
})

describe('a requestId', () => {
  async function openWithdrawal() {
    const app = await createTestApp()
    const player = await createPlayer(app, { balance: 5000 })
    const request = { requestId: randomUUID(), amount: 1000, phone: PHONE }
    const send = (changes = {}) =>
      player.api.withdrawal.request.mutate({ ...request, securityCode: SECURITY_CODE, ...changes })
    return { player, send }
  }

  test('is refused with other input', async () => {
    const { player, send } = await openWithdrawal()
    await send()

    expect(await refusalOf(send({ amount: 2000 }))).toMatchObject({
      appCode: 'REQUEST_REUSED',
      status: 409,
    })
    expect(await player.balance()).toBe(4000)
  })

  test('costs one try for a wrong code however often it is sent, and can be corrected', async () => {
    const { player, send } = await openWithdrawal()
    const wrong = async (securityCode: string) => (await refusalOf(send({ securityCode }))).message

    const replies = [...(await Promise.all([wrong('0000'), wrong('0000')])), await wrong('0000')]
    expect(replies).toEqual(Array(3).fill(expect.stringContaining('4')))
    expect(await wrong('1111')).toContain('3')
    await send()
    expect(await player.balance()).toBe(4000)
  })

  test('runs afresh after a refusal that changed nothing', async () => {
    const app = await createTestApp()
    const { players } = (await createAdmin(app)).api.admin
    const player = await createPlayer(app)
    const adjust = (amount: number, requestId = randomUUID()) =>
      players.adjustBalance.mutate({ id: player.id, requestId, amount, reason: 'Motif' })
    const requestId = randomUUID()

    expect(await codeOf(adjust(-500, requestId))).toBe('BALANCE_TOO_LOW')
    await adjust(800)
    await adjust(-500, requestId)
    expect(await player.balance()).toBe(300)
  })
})
