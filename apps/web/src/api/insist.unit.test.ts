import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { forOneQuestion, insist } from './insist.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const refusal = { message: 'Non', data: { appCode: 'SERVER_BUSY' } }
const after = (ms: number, value: string) => () =>
  new Promise((resolve) => setTimeout(resolve, ms, value))
const failing = (error: unknown) => () => Promise.reject(error)

async function run(...attempts: (() => Promise<unknown>)[]) {
  let sent = 0
  const outcome = insist(
    () => attempts[Math.min(sent++, attempts.length - 1)]!(),
    forOneQuestion(),
  ).catch((error) => ({ error }))
  await vi.runAllTimersAsync()
  return { outcome: await outcome, sent }
}

test('a prompt reply needs one request', async () => {
  expect(await run(after(100, 'first'))).toEqual({ outcome: 'first', sent: 1 })
})

test('a hanging request is overtaken by its copy', async () => {
  expect(await run(after(9000, 'first'), after(100, 'copy'))).toEqual({ outcome: 'copy', sent: 2 })
})

test('a slow reply still counts when its copy is refused', async () => {
  expect(await run(after(5000, 'first'), failing(refusal))).toEqual({ outcome: 'first', sent: 2 })
})

test('a refusal is not sent again', async () => {
  expect(await run(failing(refusal))).toEqual({ outcome: { error: refusal }, sent: 1 })
})

test('with no network, it gives up with the failure', async () => {
  const error = new Error('Failed to fetch')
  expect(await run(failing(error))).toEqual({ outcome: { error }, sent: 8 })
})
