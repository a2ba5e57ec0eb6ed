import { forwarded, receipt } from '../../sms-texts.ts'
import { throwIfError } from '../faults/client.ts'
import {
  AUTO_CREDIT_MAX,
  type Deposit,
  heirOf,
  type Operation,
  type Person,
  type World,
} from '../world.ts'

async function declare(
  { client, dice, items, journal }: World,
  person: Person,
  { transactionId, amount }: Pick<Deposit, 'transactionId' | 'amount'>,
): Promise<Deposit> {
  const wish = dice.chance(0.3) ? dice.pick(items) : undefined
  journal.write(`  ${person.name} declares ${amount}${wish ? `, to buy at ${wish.price}` : ''}`)
  const input = {
    phone: person.phone,
    transactionId,
    amount,
    wish: wish && { kind: 'item' as const, ...wish },
  }
  const reply = await client.ask(
    'wallet.declareDeposit',
    person.token,
    (api) => api.wallet.declareDeposit.mutate(input),
    { isForNow: true },
  )
  return { id: reply!.value.id, person, transactionId, amount, wish }
}

const newPayment = (world: World) => ({
  transactionId: world.newReference(),
  amount: world.dice.francs(1000, 10_000),
})

function credit(world: World, deposit: Deposit) {
  heirOf(deposit.person).wallet.deposit(deposit.amount, deposit.wish)
  world.credited.push(deposit)
}

export function approve(
  { admin, client }: World,
  { id, amount }: Pick<Deposit, 'id' | 'amount'>,
  isAllowed = true,
) {
  return client.ask(
    'deposits.approve',
    admin.token,
    (api) => api.admin.deposits.approve.mutate({ id, amount }),
    { isAllowed },
  )
}

function reject({ admin, client }: World, { id }: Deposit) {
  return client.ask('deposits.reject', admin.token, (api) =>
    api.admin.deposits.reject.mutate({ id, reason: 'Introuvable sur le relevé' }),
  )
}

const takeOne = ({ dice }: World, deposits: Deposit[]) =>
  deposits.splice(dice.between(0, deposits.length - 1), 1)[0]!

export const declareDeposit: Operation = (world) =>
  world.declared.length >= 5
    ? null
    : async () => {
        world.declared.push(
          await declare(world, world.dice.pick(world.active()), newPayment(world)),
        )
      }

export const approveDeposit: Operation = (world) =>
  world.declared.length === 0
    ? null
    : async () => {
        const deposit = takeOne(world, world.declared)
        const other = world.dice.pick(world.active())
        const isContested = other !== heirOf(deposit.person) && world.dice.chance(0.2)
        const rival = isContested && (await declare(world, other, deposit))
        await approve(world, deposit)
        credit(world, deposit)
        if (!rival) return
        await approve(world, rival, false)
        await reject(world, rival)
      }

/** The owner pastes the messages of every declared payment, and confirms them all at once. */
export const creditInBulk: Operation = (world) =>
  world.declared.length === 0
    ? null
    : async () => {
        const { admin, client } = world
        const deposits = world.declared.splice(0)
        const text = deposits
          .map(({ transactionId, amount, person }) =>
            receipt(transactionId, amount, null, person.phone.slice(4)),
          )
          .join('\n\n')
        const reply = await client.ask(
          'deposits.reconcileSms',
          admin.token,
          (api) => api.admin.deposits.reconcileSms.mutate({ text }),
          { isForNow: true, isUnordered: true },
        )
        const amounts = new Map(
          reply!.value.matches.map((each) => [each.deposit.id, 'amount' in each ? each.amount : 0]),
        )
        const approvals = deposits.map(({ id }) => ({ id, amount: amounts.get(id)! }))
        await client.ask('deposits.approveMatched', admin.token, (api) =>
          api.admin.deposits.approveMatched.mutate({ approvals }),
        )
        for (const deposit of deposits) credit(world, deposit)
      }

export const cancelDeposit: Operation = (world) =>
  world.declared.length === 0
    ? null
    : async () => {
        const deposit = takeOne(world, world.declared)
        if (world.dice.chance(0.5)) await reject(world, deposit)
        else
          await world.client.ask('wallet.cancelDeposit', heirOf(deposit.person).token, (api) =>
            api.wallet.cancelDeposit.mutate({ id: deposit.id }),
          )
        await approve(world, deposit, false)
      }

export const correctDeposit: Operation = (world) =>
  world.credited.length === 0
    ? null
    : async () => {
        const { id, person, amount: from } = takeOne(world, world.credited)
        const { wallet } = heirOf(person)
        const amount = world.dice.pick([0, from - 500, from + 500])
        const input = { id, from, amount, reason: 'Montant du relevé' }
        const reply = await world.client.ask(
          'deposits.correct',
          world.admin.token,
          (api) => api.admin.deposits.correct.mutate(input),
          { isAllowed: wallet.canCorrect(amount - from) },
        )
        if (reply) wallet.adjust(amount - from)
      }

export const depositBySms: Operation = (world) => async () => {
  const { app, client, dice, journal } = world
  const person = dice.pick(world.active())
  const payment = newPayment(world)
  const { transactionId, amount } = payment
  const isForged = journal.strikes(0.15)
  if (isForged) journal.fault('forgedSms', `of ${amount}`)
  else world.phoneBalance += amount
  // No real balance ends in 7.
  const balance = isForged ? dice.francs(100_000, 900_000) + 7 : world.phoneBalance
  const text = receipt(transactionId, amount, balance, person.phone.slice(4))
  const request = forwarded(text, 'M-PESA', app.clock.now())
  const forward = () =>
    client.ask('/sms/incoming', '', async (_, http) =>
      throwIfError((await (await http.request('/sms/incoming', request)).json()) as object),
    )

  const isSmsFirst = dice.chance(0.5)
  if (isSmsFirst) await forward()
  const deposit = await declare(world, person, payment)
  if (!isSmsFirst) await forward()
  await client.runJob('receipts', 0.6)
  if (isForged) return reject(world, deposit)
  if (amount > AUTO_CREDIT_MAX) await approve(world, deposit)
  credit(world, deposit)
}
