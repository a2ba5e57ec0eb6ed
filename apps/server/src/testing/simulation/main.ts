// Runs one seed and prints its trace, then its counts as one line of JSON.
import { parseArgs } from 'node:util'
import { isPostgres, resetDatabase } from '../database.ts'
import { simulate } from './runner.ts'

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { 'no-faults': { type: 'boolean' } },
})
const [seed = 0, steps = 0] = positionals.map(Number)

if (!isPostgres || ![seed, steps].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error('Usage, under scripts/with-postgres.ts: main.ts SEED STEPS [--no-faults]')
  process.exit(2)
}
try {
  const hasFaults = !values['no-faults']
  const { faults, operations } = await simulate({ seed, steps, hasFaults, onLine: console.log })
  console.log(JSON.stringify({ faults, operations }))
} catch (error) {
  console.error(error)
  process.exitCode = 1
} finally {
  await (await resetDatabase()).close()
}
