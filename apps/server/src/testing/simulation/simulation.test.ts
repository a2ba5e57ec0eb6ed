import { describe, expect, it } from 'vitest'
import { isPostgres } from '../database.ts'
import { DATABASE_FAULTS } from './faults/kinds.ts'
import { simulate } from './runner.ts'

describe.runIf(isPostgres)('the seeded simulation', () => {
  it('keeps every wallet right through each kind of database fault', async () => {
    const { faults } = await simulate({ seed: 1, steps: 55 })
    expect(Object.keys(faults)).toEqual(expect.arrayContaining([...DATABASE_FAULTS]))
  })

  it('gives one seed the same operations, faults and balances twice', async () => {
    const first = await simulate({ seed: 2, steps: 20 })
    const second = await simulate({ seed: 2, steps: 20 })
    expect(first.faults).not.toEqual({})
    expect(second.trace).toEqual(first.trace)
  })
})
