import pg from 'pg'
import { onTestFinished } from 'vitest'
import { startCluster } from '../../scripts/postgres-cluster.ts'

/** On a connection of its own, as the database may have restarted since the last one. */
export async function query(url: string, sql: string) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query(sql)).rows
  } finally {
    await client.end()
  }
}

export async function startPostgres(options?: { isDurable: boolean }) {
  const cluster = await startCluster(options)
  onTestFinished(() => cluster.stop())
  return {
    restart: () => cluster.restart(),
    /** The URL of a new database, whose owner is no superuser. */
    async createDatabase(name: string) {
      await query(cluster.url, `CREATE ROLE ${name} LOGIN`)
      await query(cluster.url, `CREATE DATABASE ${name} OWNER ${name}`)
      return Object.assign(new URL(cluster.url), { username: name, pathname: name }).href
    },
  }
}
