import { randomUUID } from 'node:crypto'
import { HOUR, MINUTE } from '@champion/shared/time'
import { addQuestions } from '../../factories.ts'
import { catchUp } from '../faults/clock.ts'
import { Contest, type ContestTerms } from '../model.ts'
import type { Operation, Person, World } from '../world.ts'
import { answerQuestions } from './plays.ts'

/** Whether the contest is further off than a request's retries take. */
const isAhead = ({ app, latest, contest }: World) =>
  Math.max(latest, app.clock.now().getTime()) < contest!.startsAt - 10 * MINUTE

async function enter({ client, contest }: World, { token, wallet }: Person) {
  const { id: contestId, model } = contest!
  if (model.entries.has(wallet)) return
  const entry = await client.ask(
    'contest.enter',
    token,
    (api) => api.contest.enter.mutate({ contestId }),
    { isAllowed: model.canEnter(wallet), doneIf: 'CONTEST_ALREADY_ENTERED' },
  )
  if (entry) model.enter(wallet)
}

async function create(world: World, terms: ContestTerms) {
  const { app, admin, client, dice, journal } = world
  catchUp(world)
  journal.write(`  ${JSON.stringify(terms)}`)
  await addQuestions(app, 25, { pool: 'contest' })
  const startsAt = app.clock.now().getTime() + 30 * HOUR
  const input = {
    ...terms,
    requestId: randomUUID(),
    startsAt: new Date(startsAt).toISOString(),
    endsAt: new Date(startsAt + HOUR).toISOString(),
  }
  const created = await client.ask('contests.create', admin.token, (api) =>
    api.admin.contests.create.mutate(input),
  )
  world.contest = { id: created!.value.id, startsAt, model: new Contest(terms) }
  for (const person of world.active()) if (dice.chance(0.6)) await enter(world, person)
}

const feeAndSeats = ({ dice }: World) => ({
  fee: dice.francs(300, 1000),
  seats: dice.between(3, 6),
})

export const openFixedContest: Operation = (world) =>
  world.contest
    ? null
    : () => create(world, { ...feeAndSeats(world), prize: world.dice.francs(2000, 6000) })

export const openPot: Operation = (world) =>
  world.contest
    ? null
    : () =>
        create(world, {
          ...feeAndSeats(world),
          potPercent: world.dice.between(50, 100),
          potMinimum: world.dice.pick([0, 0, 2500]),
        })

export const enterContest: Operation = (world) =>
  world.contest && isAhead(world)
    ? () => {
        catchUp(world)
        return enter(world, world.dice.pick(world.active()))
      }
    : null

/** If the clock has leapt over it, nobody has played. */
async function playAttempts(world: World) {
  const { app, client, dice, people } = world
  const { id: contestId, startsAt, model } = world.contest!
  catchUp(world)
  if (app.clock.now().getTime() > startsAt) return
  app.clock.set(new Date(startsAt))
  for (const person of people.filter(({ wallet }) => model.entries.has(wallet))) {
    if (dice.chance(0.2)) continue
    await app.runJobs('heartbeat')
    const open = await client.ask(
      'contest.start',
      person.token,
      (api) => api.contest.start.mutate({ contestId }),
      { isTimed: true, odds: 0.3 },
    )
    model.entries.set(person.wallet, await answerQuestions(world, person, 'contest', open!.value))
  }
}

export const holdContest: Operation = (world) =>
  world.contest &&
  (async () => {
    const { app, client } = world
    const { startsAt, model } = world.contest!
    await playAttempts(world)
    app.clock.set(new Date(Math.max(app.clock.now().getTime(), startsAt + HOUR + 5 * MINUTE)))
    await client.runJob('contests', 0.8)
    model.close()
    world.contest = null
  })

export const cancelContest: Operation = (world) =>
  world.contest &&
  (async () => {
    const { admin, client, dice } = world
    const { id, model } = world.contest!
    if (dice.chance(0.3)) await playAttempts(world)
    await client.ask(
      'contests.cancel',
      admin.token,
      (api) => api.admin.contests.cancel.mutate({ id }),
      { isUnordered: true, odds: 0.8 },
    )
    model.cancel()
    world.contest = null
  })
