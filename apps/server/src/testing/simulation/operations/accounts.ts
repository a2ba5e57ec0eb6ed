import { randomUUID } from 'node:crypto'
import { openSession } from '../../../people/auth/session.ts'
import { bearer } from '../../desk.ts'
import { SECURITY_CODE } from '../../factories.ts'
import { exportsOf, OLD_PASSWORD, oldPlayer } from '../../old-site-rows.ts'
import { formOf } from '../../old-site.ts'
import { throwIfError } from '../faults/client.ts'
import { TERMS } from '../model.ts'
import {
  addPerson,
  keepSignedIn,
  newIdentity,
  type Operation,
  type Person,
  type World,
} from '../world.ts'

export const signUp: Operation = (world) => () =>
  addPerson(world, world.dice.pick(['web', 'telegram', 'telegram']))

export const purchase: Operation = (world) => async () => {
  const { name, token, wallet } = world.dice.pick(world.active())
  const item = world.dice.pick(world.items)
  world.journal.write(`  ${name} buys at ${item.price}`)
  const reply = await world.client.ask(
    'catalogue.buy',
    token,
    (api) => api.catalogue.buy.mutate({ id: item.id, expectedPrice: item.price }),
    { isAllowed: wallet.canBuy(item) },
  )
  if (reply) wallet.buy(item)
}

export async function adjust({ admin, client, journal }: World, person: Person, amount: number) {
  const { name, id, wallet } = person
  journal.write(`  ${name} by ${amount}`)
  const input = { id, requestId: randomUUID(), amount, reason: 'Geste commercial' }
  const reply = await client.ask(
    'players.adjustBalance',
    admin.token,
    (api) => api.admin.players.adjustBalance.mutate(input),
    { isAllowed: wallet.canAdjust(amount), odds: 0.7 },
  )
  if (reply) wallet.adjust(amount)
}

export const adjustBalance: Operation = (world) => () => {
  const { dice } = world
  return adjust(world, dice.pick(world.active()), dice.pick([1, 1, -1]) * dice.between(1, 4000))
}

export const mergeAccounts: Operation = (world) => {
  const web = world.active().find(({ email, isLinked }) => email && !isLinked)
  const telegram = world.active().find(({ email }) => !email)
  if (!web || !telegram) return null
  return async () => {
    const contest = world.contest?.model ?? null
    world.journal.write(`  ${telegram.name} into ${web.name}`)
    const input = {
      email: web.email!,
      password: web.password,
      securityCode: SECURITY_CODE,
      webSecurityCode: SECURITY_CODE,
    }
    const reply = await world.client.ask(
      'link.webAccount',
      telegram.token,
      (api) => api.link.webAccount.mutate(input),
      { isAllowed: web.wallet.canAbsorb(telegram.wallet, contest) },
    )
    if (!reply) return
    web.wallet.absorb(telegram.wallet, contest)
    world.journal.write('  merged')
    web.isLinked = true
    telegram.mergedInto = web
  }
}

/** One old player, who is new here or has an account already. */
export const importOldSite: Operation = (world) => async () => {
  const { app, admin, client, dice, journal, people } = world
  const known = dice.chance(0.5)
    ? world.active().find(({ email, isImported }) => email && !isImported)
    : undefined
  const { name, phone, wallet } = known ?? newIdentity(world)
  const story = {
    balance: dice.francs(1000, 15_000),
    rewards: dice.between(0, 3),
    fees: dice.between(0, 5),
    pending: dice.chance(0.5) ? [dice.francs(1000, 4000)] : [],
  }
  journal.write(`  ${name} ${JSON.stringify(story)}`)
  const rows = oldPlayer(name, { ...story, trials: TERMS.trials })
  for (const request of rows.withdrawal_requests!) request.phone_number = phone
  const files = exportsOf([rows])
  await client.ask('/api/admin/old-site/import', admin.token, async (_, http) => {
    const response = await http.request(
      `/api/admin/old-site/import?dryRun=false&holdAbove=${TERMS.holdAbove}`,
      { method: 'POST', headers: bearer(admin), body: formOf(files) },
    )
    throwIfError(JSON.parse((await response.text()).trim().split('\n').at(-1)!))
  })
  wallet.moveIn(story)
  if (known) return void (known.isImported = true)

  const email = `${name}@example.test`
  const { id } = await app.db.user.update({ where: { email }, data: { birthDate: '2000-01-01' } })
  const token = await openSession(app.deps, id, 'web')
  await keepSignedIn(app)
  people.push({ name, phone, wallet, id, token, email, password: OLD_PASSWORD, isImported: true })
}

export const decideHeld: Operation = (world) => {
  const person = world.people.find(({ wallet }) => wallet.held > 0)
  if (!person) return null
  return async () => {
    const { app, admin, client, dice } = world
    const { held } = person.wallet
    const { id } = await app.db.oldAccount.findFirstOrThrow({ where: { userId: person.id } })
    const input = { id, amount: dice.pick([0, held / 2, held]), reason: 'Historique relu' }
    await client.ask('oldSite.correct', admin.token, (api) =>
      api.admin.oldSite.correct.mutate(input),
    )
    person.wallet.decideHeld(input.amount)
  }
}

/** Forgets the replies kept for repeats, among other things. */
export const cleanUp: Operation = (world) => () => world.client.runJob('clean-up')
