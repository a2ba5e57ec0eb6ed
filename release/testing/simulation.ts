import { execFile } from 'node:child_process'
import { onTestFinished } from 'vitest'
import type { Report } from '../../apps/server/src/testing/simulation/runner.ts'
import { startCluster } from '../../scripts/postgres-cluster.ts'

const MAIN = 'apps/server/src/testing/simulation/main.ts'

/** Runs the simulation of the source under `root`, as its replay command does. It throws the failure. */
export async function runSimulation(root: string, ...args: (string | number)[]): Promise<Report> {
  const cluster = await startCluster()
  const stopping = new AbortController()
  onTestFinished(() => {
    stopping.abort()
    return cluster.stop()
  })
  const options = {
    cwd: root,
    env: { ...process.env, TEST_DATABASE_URL: cluster.url },
    signal: stopping.signal,
    maxBuffer: Infinity,
  }
  const output = await new Promise<string>((resolve, reject) =>
    execFile(
      process.execPath,
      ['--import', 'tsx', MAIN, ...args.map(String)],
      options,
      (error, stdout, stderr) =>
        error ? reject(stderr ? new Error(stderr) : error) : resolve(stdout),
    ),
  )
  const trace = output.trimEnd().split('\n')
  return { ...JSON.parse(trace.pop()!), trace }
}
