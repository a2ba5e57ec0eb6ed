import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { limitConcurrency } from './concurrency.ts'

test('runs two at a time in order, goes on after a failure, and refuses past its queue', async () => {
  const inQueue = limitConcurrency(2, 3)
  const running = new Set<number>()
  const together: number[] = []
  const task = (index: number) => async () => {
    together.push(running.add(index).size)
    await tick()
    running.delete(index)
    if (index === 0) throw new Error('failed')
    return index
  }

  const outcomes = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((index) => inQueue(task(index)).catch((e) => e.code ?? e.message)),
  )

  expect(outcomes).toEqual(['failed', 1, 2, 3, 4, 'SERVER_BUSY'])
  expect(Math.max(...together)).toBe(2)
})
