import { serveReader } from '../read-apart.ts'

/** Keeps as many small objects as it is asked to. */
await serveReader((count: number) => {
  const kept = []
  while (kept.length < count) kept.push({ cells: Array.from({ length: 100 }, Math.random) })
  return Promise.resolve(kept.length)
})
