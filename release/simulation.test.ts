import { randomInt } from 'node:crypto'
import { expect, it } from 'vitest'
import { FAULTS } from '../apps/server/src/testing/simulation/faults/kinds.ts'
import { OPERATIONS } from '../apps/server/src/testing/simulation/operations/all.ts'
import { runSimulation } from './testing/simulation.ts'

const seed = process.env.SEED === 'random' ? randomInt(1, 1e9) : Number(process.env.SEED ?? 1)
const STEPS = 800
const REPLAYED_STEPS = 150

/** The model lets the server refuse these, so the trace must show that they also go through. */
const OUTCOMES = [/completes .* deposit/, /completes .* payout/, /sent automatically/, /merged/]

it(`keeps every wallet right through 1,000 faults, and replays them (SEED=${seed})`, async () => {
  const startedAt = performance.now()
  const { faults, operations, trace } = await runSimulation('.', seed, STEPS)
  const total = Object.values(faults).reduce((sum, count) => sum + count, 0)
  const seconds = Math.round((performance.now() - startedAt) / 1000)
  console.log(`Seed ${seed}: ${STEPS} operations and ${total} faults in ${seconds} s`, faults)

  expect(total).toBeGreaterThanOrEqual(1000)
  expect(FAULTS.filter((kind) => !faults[kind])).toEqual([])
  expect(Object.keys(OPERATIONS).filter((name) => !operations[name])).toEqual([])
  expect(OUTCOMES.filter((outcome) => !trace.some((line) => outcome.test(line)))).toEqual([])

  const again = await runSimulation('.', seed, REPLAYED_STEPS)
  const end = again.trace.indexOf(`${REPLAYED_STEPS + 1} windDown`)
  expect(end).toBeGreaterThan(REPLAYED_STEPS)
  expect(again.trace.slice(0, end)).toEqual(trace.slice(0, end))
})
