import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Deps } from '../platform/deps.ts'

export interface Metrics {
  observe(route: string, status: number, seconds: number): void
  render(): Promise<string>
}

export function createMetrics({ db }: Deps): Metrics {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry })
  const requests = new Histogram({
    name: 'champion_request_seconds',
    help: 'Time taken to answer a request',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.02, 0.1, 0.5, 2],
    registers,
  })
  const counts: [name: string, help: string, count: () => Promise<number>][] = [
    ['plays_running', 'Plays under way', () => db.play.count({ where: { status: 'running' } })],
    [
      'deposits_pending',
      'Deposits waiting for an admin',
      () => db.deposit.count({ where: { status: 'pending' } }),
    ],
    [
      'withdrawals_open',
      'Withdrawals not settled',
      () => db.withdrawal.count({ where: { decidedAt: null } }),
    ],
    [
      'outbox_waiting',
      'Messages not sent yet',
      () => db.outboxMessage.count({ where: { doneAt: null } }),
    ],
    [
      'outbox_failed',
      'Messages given up on',
      () => db.outboxMessage.count({ where: { hasFailed: true } }),
    ],
  ]
  const gauges = counts.map(([name, help, count]) => ({
    gauge: new Gauge({ name: `champion_${name}`, help, registers }),
    count,
  }))

  return {
    observe: (route, status, seconds) => requests.observe({ route, status }, seconds),
    async render() {
      for (const { gauge, count } of gauges) gauge.set(await count())
      return registry.metrics()
    },
  }
}
