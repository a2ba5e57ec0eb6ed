import { afterEach, expect } from 'vitest'
import { verifyLedger } from '../ledger/verify.ts'
import { takeOpenApps } from './test-app.ts'

// Such as pg's, when a transaction's one connection is given several queries at once.
process.throwDeprecation = true

// Whatever a test was about, it fails if it left the books wrong or made the server log an error.
afterEach(async () => {
  for (const app of takeOpenApps()) {
    if (app.expectsDamage) continue
    expect(app.logs.filter(({ level }) => level === 'error')).toEqual([])
    expect((await verifyLedger(app.deps)).problems).toEqual([])
  }
})
