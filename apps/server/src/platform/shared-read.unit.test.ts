import { expect, test } from 'vitest'
import type { Deps } from './deps.ts'
import { sharedRead } from './shared-read.ts'

const deps = { db: {} } as Deps

test('callers who arrive during a read share the next one, even if it fails', async () => {
  const reads: { resolve: (value: string) => void; reject: (error: Error) => void }[] = []
  const read = sharedRead(
    () => new Promise<string>((resolve, reject) => reads.push({ resolve, reject })),
  )
  const first = read(deps).catch(() => 'failed')
  const later = [read(deps), read(deps)]

  reads[0]!.reject(new Error('lost'))
  await expect.poll(() => reads.length, { timeout: 20_000 }).toBe(2)
  reads[1]!.resolve('fresh')

  expect(await Promise.all([first, ...later])).toEqual(['failed', 'fresh', 'fresh'])
  expect(reads).toHaveLength(2)
})
