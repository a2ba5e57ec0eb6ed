import { checkBooks, checkFloat, checkNothingStuck } from './checks.ts'
import { createDice } from './dice.ts'
import { passTime } from './faults/clock.ts'
import { createJournal, type Journal } from './journal.ts'
import { decideHeld } from './operations/accounts.ts'
import { OPERATIONS } from './operations/all.ts'
import { holdContest } from './operations/contests.ts'
import { approveDeposit } from './operations/deposits.ts'
import { followPayments } from './operations/pawapay.ts'
import { payByHand } from './operations/withdrawals.ts'
import { addPerson, openWorld, type World } from './world.ts'

export interface Plan {
  seed: number
  steps: number
  hasFaults?: boolean
  onLine?: (line: string) => void
}

export interface Report extends Pick<Journal, 'trace' | 'faults'> {
  operations: Record<string, number>
}

const replayCommand = ({ seed, steps, hasFaults = true }: Plan) =>
  'npx tsx scripts/with-postgres.ts npx tsx apps/server/src/testing/simulation/main.ts ' +
  `${seed} ${steps}${hasFaults ? '' : ' --no-faults'}`

function drawOperation(world: World) {
  return world.dice.pick(
    Object.entries(OPERATIONS).flatMap(([name, [weight, operation]]) => {
      const run = operation(world)
      return run ? Array.from({ length: weight }, () => ({ name, run })) : []
    }),
  )
}

/** With no more faults, people finish what waits for them, and the jobs must finish the rest. */
async function windDown(world: World) {
  world.journal.hasFaults = false
  await followPayments(world)
  for (const operation of [holdContest, approveDeposit, decideHeld, payByHand])
    for (let run = operation(world), turns = 0; run && turns < 200; run = operation(world), turns++)
      await run()
  await world.app.runJobs()
  world.client.assertNoErrorLogged('the last run of the jobs')
}

/** Throws at the first broken rule, with the command that replays the run. Needs PostgreSQL. */
export async function simulate(plan: Plan): Promise<Report> {
  const { seed, steps, hasFaults = true, onLine } = plan
  const dice = createDice(seed)
  const journal = createJournal(dice, hasFaults, onLine)
  const operations: Report['operations'] = {}
  const world = await openWorld(dice, journal)
  let place = 'the start'
  let balances: number[] = []

  function begin(step: number, name: string) {
    place = `step ${step} (${name})`
    journal.write(`${step} ${name}`)
  }

  async function check() {
    const before = balances
    balances = await checkBooks(world)
    const moved = world.people.flatMap(({ name }, index) =>
      balances[index] === before[index] ? [] : `${name} ${balances[index]}`,
    )
    if (moved.length > 0) journal.write(`  = ${moved.join(', ')}`)
  }

  try {
    for (const via of ['web', 'telegram', 'web', 'telegram', 'web'] as const)
      await addPerson(world, via)
    for (let step = 1; step <= steps; step++) {
      passTime(world)
      const { name, run } = drawOperation(world)
      begin(step, name)
      operations[name] = (operations[name] ?? 0) + 1
      await run()
      if (journal.strikes(0.15)) await world.client.repeatOldRequest()
      await check()
    }
    begin(steps + 1, 'windDown')
    await windDown(world)
    await check()
    await checkFloat(world)
    await checkNothingStuck(world)
    return { trace: journal.trace, faults: journal.faults, operations }
  } catch (cause) {
    const lines = [
      `Seed ${seed} failed at ${place}. ${(cause as Error).message}`,
      ...journal.trace.slice(-15),
      `Replay it with: ${replayCommand(plan)}`,
    ]
    throw new Error(lines.join('\n'), { cause })
  } finally {
    world.close()
  }
}
