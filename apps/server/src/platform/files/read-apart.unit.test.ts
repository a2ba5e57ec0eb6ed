import { expect, it } from 'vitest'
import { readApart } from './read-apart.ts'

const GREEDY = { entry: 'platform/files/testing/greedy.worker.ts', heapMb: 64 }

it(
  'refuses a file that outgrows its heap, and one too many, then goes on',
  { timeout: 120_000 },
  async () => {
    const counts = [1_000_000, 1, 2, 3, 4]

    const outcomes = await Promise.all(
      counts.map((count) => readApart(GREEDY, count).catch((error: Error) => error.message)),
    )

    expect(outcomes).toEqual([
      expect.stringContaining('trop lourd'),
      1,
      2,
      3,
      expect.stringContaining('D’autres fichiers sont en cours de lecture'),
    ])
  },
)
