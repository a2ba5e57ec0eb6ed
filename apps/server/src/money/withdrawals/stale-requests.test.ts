import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import {
  createAdmin,
  createPlayer,
  PHONE,
  type Player,
  SECURITY_CODE,
} from '../../testing/factories.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'

const withdraw = ({ api }: Player, amount: number) =>
  api.withdrawal.request.mutate({
    requestId: randomUUID(),
    amount,
    phone: PHONE,
    securityCode: SECURITY_CODE,
    isClosing: true,
  })

test('a repeated release does not free the claim that another admin has taken since', async () => {
  const app = await createTestApp()
  const player = await createPlayer(app, { balance: 1000 })
  const [first, second] = [
    (await createAdmin(app)).api.admin.withdrawals,
    (await createAdmin(app)).api.admin.withdrawals,
  ]
  const { id } = await withdraw(player, 1000)
  await first.claim.mutate({ id })
  const { holder } = (await first.list.query())[0]!
  await first.release.mutate({ id, holder })
  await second.claim.mutate({ id })

  expect(await codeOf(first.release.mutate({ id, holder }))).toBe('WITHDRAWAL_CLAIMED')
  expect(await codeOf(player.api.withdrawal.cancel.mutate({ id }))).toBe('WITHDRAWAL_BEING_PAID')
})

test('a player who stays after emptying their wallet is held to the minimum again', async () => {
  const app = await createTestApp()
  const player = await createPlayer(app, { balance: 300 })
  const { admin } = (await createAdmin(app)).api
  const { id } = await withdraw(player, 300)
  await admin.withdrawals.claim.mutate({ id })
  await admin.withdrawals.markPaid.mutate({ id, reference: 'REF1' })
  await admin.players.adjustBalance.mutate({
    id: player.id,
    requestId: randomUUID(),
    amount: 400,
    reason: 'Geste',
  })

  expect(await codeOf(withdraw(player, 400))).toBe('WITHDRAWAL_BELOW_MINIMUM')
})
