import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'

export interface Metrics {
  observe(route: string, status: number, seconds: number): void
  render(): Promise<string>
}

/** A figure that is read at each scrape. */
export type Count = [name: string, help: string, count: () => Promise<number>]

export function createMetrics(counts: Count[]): Metrics {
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
