import { randomUUID } from 'node:crypto'
import { SECURITY_CODE } from '../../factories.ts'
import type { Operation, Person, World } from '../world.ts'

export interface OpenWithdrawal {
  id: string
  person: Person
  /** Once pawaPay has been asked, the server may refuse to act. The model judges what it accepts. */
  isAllowed: true | 'either'
}

export async function withdraw({ client, journal }: World, person: Person, amount: number) {
  const { name, token, phone, wallet } = person
  journal.write(`  ${name} asks for ${amount}`)
  const input = { requestId: randomUUID(), amount, phone, securityCode: SECURITY_CODE }
  const reply = await client.ask(
    'withdrawal.request',
    token,
    (api) => api.withdrawal.request.mutate(input),
    { isAllowed: wallet.canWithdraw(amount) },
  )
  if (reply) wallet.withdraw(amount)
}

export const requestWithdrawal: Operation = (world) => () =>
  withdraw(world, world.dice.pick(world.active()), world.dice.francs(900, 5000))

export const onOpenWithdrawal =
  (act: (world: World, withdrawal: OpenWithdrawal) => Promise<unknown>): Operation =>
  (world) => {
    const waiting = world.people.filter(({ wallet }) => wallet.withdrawing > 0)
    if (waiting.length === 0) return null
    return async () => {
      const person = world.dice.pick(waiting)
      world.journal.write(`  ${person.name}'s, of ${person.wallet.withdrawing}`)
      const { id, transfers } = await world.app.db.withdrawal.findFirstOrThrow({
        where: { userId: person.id, decidedAt: null },
        include: { transfers: { where: { status: 'pending' } } },
      })
      await act(world, { id, person, isAllowed: transfers.length === 0 || 'either' })
    }
  }

export function claim({ admin, client }: World, id: string, isAllowed: true | 'either' = true) {
  return client.ask(
    'withdrawals.claim',
    admin.token,
    (api) => api.admin.withdrawals.claim.mutate({ id }),
    { isAllowed, isForNow: true },
  )
}

export function release({ admin, client }: World, id: string) {
  return client.ask(
    'withdrawals.release',
    admin.token,
    (api) => api.admin.withdrawals.release.mutate({ id }),
    { isForNow: true },
  )
}

export function markPaid({ admin, client }: World, id: string, reference: string) {
  return client.ask('withdrawals.markPaid', admin.token, (api) =>
    api.admin.withdrawals.markPaid.mutate({ id, reference }),
  )
}

export const payByHand = onOpenWithdrawal(async (world, { id, person, isAllowed }) => {
  if (!(await claim(world, id, isAllowed))) return
  if (world.dice.chance(0.15)) return release(world, id)
  person.wallet.endWithdrawal('paid by hand')
  await markPaid(world, id, world.newReference())
})

export const cancelWithdrawal = onOpenWithdrawal(async (world, { id, person, isAllowed }) => {
  const { admin, client, dice } = world
  const reply = dice.chance(0.5)
    ? await client.ask(
        'withdrawal.cancel',
        person.token,
        (api) => api.withdrawal.cancel.mutate({ id }),
        { isAllowed },
      )
    : await client.ask(
        'withdrawals.reject',
        admin.token,
        (api) => api.admin.withdrawals.reject.mutate({ id, reason: 'Numéro à vérifier' }),
        { isAllowed },
      )
  if (reply) person.wallet.endWithdrawal('refunded')
})
