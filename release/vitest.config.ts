import { defineConfig } from 'vitest/config'

const HALF_AN_HOUR = 1_800_000

export default defineConfig({
  test: {
    include: ['release/**/*.test.ts'],
    // Each file starts real servers or installs, and the fault test needs the processor.
    fileParallelism: false,
    testTimeout: HALF_AN_HOUR,
    hookTimeout: HALF_AN_HOUR,
  },
})
