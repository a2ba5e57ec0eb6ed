import type pg from 'pg'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watchLoad } from './load.ts'

const poolWith = (waitingCount: number) => ({ waitingCount, options: { max: 10 } }) as pg.Pool
let now = 0

function sample(times: number, lateMs: number) {
  for (let count = 0; count < times; count++) {
    now += 100 + lateMs
    vi.advanceTimersByTime(100)
  }
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  vi.spyOn(performance, 'now').mockImplementation(() => now)
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('lasting delay is overload, and one long pause is not', () => {
  const load = watchLoad(poolWith(0), 250)
  sample(1, 5000)
  expect(load.isOverloaded()).toBe(false)
  sample(5, 400)
  expect(load.isOverloaded()).toBe(true)
  sample(3, 0)
  expect(load.isOverloaded()).toBe(false)
})

test('a long queue for the database is overload, unless the check is off', () => {
  expect(watchLoad(poolWith(1000), 250).isOverloaded()).toBe(false)
  expect(watchLoad(poolWith(1001), 250).isOverloaded()).toBe(true)
  expect(watchLoad(poolWith(1001), 0).isOverloaded()).toBe(false)
})
