// Runs a command with TEST_DATABASE_URL set, starting a temporary cluster unless it already is.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startCluster } from './postgres-cluster.ts'

const [command = '', ...args] = process.argv.slice(2)
const cluster = process.env.TEST_DATABASE_URL ? null : await startCluster()
try {
  const child = spawn(command, args, {
    stdio: 'inherit',
    env: { TEST_DATABASE_URL: cluster?.url, ...process.env },
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [code] = (await once(child, 'exit')) as [number | null]
  process.exitCode = code ?? 1
} finally {
  await cluster?.stop()
}
