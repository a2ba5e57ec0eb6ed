import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { runSimulation } from './testing/simulation.ts'

const SEED = 1
/** A run stops at its catch. Any change to the product deals the faults anew, hence the margin. */
const STEPS = 2500
const STEPS_WITHOUT_FAULTS = 250

const BUGS = [
  {
    name: 'an adjustment is booked again after its commit’s reply is lost',
    file: 'desk/players/players.router.ts',
    right: 'adjustBalance(ctx.deps, ctx.admin, input)',
    wrong: 'adjustBalance(ctx.deps, ctx.admin, { ...input, requestId: crypto.randomUUID() })',
    shownBy: /^(adjustBalance|payAutomatically)/,
  },
  {
    name: 'a prize is paid again when the last answer’s statement runs twice',
    file: 'games/engine/play.store.ts',
    right: 'postSql(entry, now) : Prisma.sql`true`} FROM saved`',
    wrong: 'postSql({ ...entry, key: randomUUID() }, now) : Prisma.sql`true FROM saved`}`',
    shownBy: /^prizePlay/,
  },
  {
    name: 'a contest entry is marked settled outside the transaction that pays it',
    file: 'games/contest/settle-contest.ts',
    right: 'await scope.db.contestEntry.updateMany({',
    wrong: 'await deps.db.contestEntry.updateMany({',
    shownBy: /^(hold|cancel)Contest/,
  },
  {
    name: 'pawaPay’s 500 is taken for a refusal',
    file: 'money/pawapay/client.ts',
    right: 'if (!reply || reply.httpStatus >= 500)',
    wrong: 'if (!reply)',
    shownBy: /^(checkPayments|pay|cancelWithdrawal)/,
  },
  {
    name: 'a play lost to an outage is refunded its prize instead of its fee',
    file: 'games/quiz/quiz.mode.ts',
    right: "type: 'refund', amount: play.fee,",
    wrong: "type: 'refund', amount: play.fee && play.prize,",
    shownBy: /^prizePlay/,
  },
]

/** A temporary copy of the server's source, with these bugs in it. */
async function plant(bugs: typeof BUGS) {
  const root = await mkdtemp(join(tmpdir(), 'champion-planted-'))
  onTestFinished(() => rm(root, { recursive: true, force: true }))
  for (const path of ['apps/server/src', 'apps/server/package.json', 'package.json'])
    await cp(path, join(root, path), { recursive: true })
  for (const path of ['node_modules', 'prisma']) await symlink(resolve(path), join(root, path))
  for (const { file, right, wrong } of bugs) {
    const path = join(root, 'apps/server/src', file)
    const parts = (await readFile(path, 'utf8')).split(right)
    if (parts.length !== 2) throw new Error(`${file} must hold this text exactly once: ${right}`)
    await writeFile(path, parts.join(wrong))
  }
  return root
}

it.each(BUGS)('the model catches it when $name', async (bug) => {
  const failure = await runSimulation(await plant([bug]), SEED, STEPS).then(
    () => 'The bug was not caught',
    (error: Error) => error.message,
  )
  // A wallet's complaint comes only once the ledger has passed its own check.
  const caught = /failed at step (\d+) \((\w+)\)\. Model: p\d+ ha[sd] .*/
  expect(failure).toMatch(caught)
  const [complaint, , operation] = caught.exec(failure)!
  console.log(`${bug.name}: ${complaint}`)
  expect(operation).toMatch(bug.shownBy)
  expect(failure).toContain(`main.ts ${SEED} ${STEPS}`)
})

it('shows none of them without faults', async () => {
  const root = await plant(BUGS)
  const { faults, operations } = await runSimulation(
    root,
    SEED,
    STEPS_WITHOUT_FAULTS,
    '--no-faults',
  )
  expect(faults).toEqual({})
  expect(Object.keys(operations)).toEqual(
    expect.arrayContaining(['adjustBalance', 'prizePlay', 'holdContest', 'payByPawapay']),
  )
})
