import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { EMAIL } from '../../testing/accounts.ts'
import { declare, openDesk, withdraw } from '../../testing/desk.ts'
import { addQuestions, PHONE } from '../../testing/factories.ts'

test('a new install’s checklist follows what is really done, then goes', async () => {
  const { app, desk, player } = await openDesk()
  const left = async () =>
    (await desk.dashboard.checklist.query()).filter(
      ({ isDone, isOptional }) => !isDone && !isOptional,
    ).length
  const steps = [
    () => desk.settings.update.mutate({ mpesaNumber: PHONE }),
    () => desk.settings.update.mutate({ contactEmail: EMAIL }),
    () => desk.settings.update.mutate({ trialReward: 0 }),
    () => addQuestions(app, 5),
    async () => desk.deposits.approve.mutate({ id: await declare(player, 'TRANS1'), amount: 1000 }),
    async () => {
      const id = await withdraw(player, 1000)
      await desk.withdrawals.claim.mutate({ id })
      await desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' })
    },
    () =>
      desk.announcements.send.mutate({ requestId: randomUUID(), title: 'Ouvert', text: 'Venez' }),
  ]

  for (const [done, step] of steps.entries()) {
    expect(await left()).toBe(steps.length - done)
    await step()
  }

  expect(await desk.dashboard.checklist.query()).toEqual([])
})
