import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import type { Dice } from '../dice.ts'
import type { Journal } from '../journal.ts'
import { DATABASE_FAULTS } from './kinds.ts'

type Kind = (typeof DATABASE_FAULTS)[number]
type Target = 'statement' | 'inner statement' | 'commit' | 'autocommit'
type Counts = Record<Target, number>
interface Aim {
  kind: Kind
  target: Target
  at: number
}

/** Repeated by weight. Most failures fall inside a transaction, where half-done work could stay. */
function targetsOf(kind: Kind): Target[] {
  if (kind === 'lostCommit') return ['commit', 'commit', 'commit', 'commit', 'commit']
  if (kind === 'lostAutocommit') return ['autocommit', 'autocommit', 'autocommit']
  return ['statement', 'inner statement', 'inner statement']
}

/** A new connection's set-up and a lease's renewal come by real time, which a seed does not fix. */
const BY_REAL_TIME =
  /^SET statement_timeout|^UPDATE "public"."requests" SET "expiresAt" = \$1 WHERE/
const WRITE = /\b(INSERT INTO|UPDATE \S+( \w+)? SET|DELETE FROM)\b/
/** A crash gets a code that nothing retries, since a dead server does not. */
const CODES = { failedStatement: '57014', deadlock: '40P01', crash: 'XX000' }
const BEFORE_MEASURING: Counts = { statement: 10, 'inner statement': 10, commit: 1, autocommit: 1 }

async function cut(client: pg.Client): Promise<never> {
  const ended = new Promise((resolve) => client.once('end', resolve))
  client.connection.stream.destroy()
  await ended
  throw new Error('Connection terminated unexpectedly')
}

export type DatabaseFaults = ReturnType<typeof spoilDatabase>

/** Wraps every `pg` connection of this process, until `restore`. */
export function spoilDatabase(pool: pg.Pool, dice: Dice, journal: Journal) {
  // oxlint-disable-next-line unbound-method -- it is called on each client
  const query = pg.Client.prototype.query as (...args: unknown[]) => Promise<unknown>
  const inTransaction = new WeakSet<pg.Client>()
  /** The most that each piece of work has sent, so that a fault can fall anywhere in it. */
  const lengths = new Map<string, Counts>()
  let watch: { counts: Counts; aim?: Aim; isHit: boolean } | undefined

  function faultFor(client: pg.Client, text: string) {
    const isAlone = !inTransaction.has(client)
    if (text === 'BEGIN') inTransaction.add(client)
    if (text === 'COMMIT' || text === 'ROLLBACK') inTransaction.delete(client)
    if (!watch || text === 'ROLLBACK' || BY_REAL_TIME.test(text)) return
    const { counts, aim, isHit } = watch
    if (isHit) return aim?.kind === 'crash' ? aim.kind : undefined
    counts.statement++
    if (!isAlone) counts['inner statement']++
    if (text === 'COMMIT') counts.commit++
    if (isAlone && WRITE.test(text)) counts.autocommit++
    if (!aim || counts[aim.target] !== aim.at) return
    watch.isHit = true
    return aim.kind
  }

  async function inject(client: pg.Client, kind: Kind, text: string, args: unknown[]) {
    if (kind === 'lostCommit' || kind === 'lostAutocommit') await query.apply(client, args)
    else if (kind !== 'cutConnection') {
      if (text === 'BEGIN') inTransaction.delete(client)
      if (text === 'COMMIT') await query.call(client, 'ROLLBACK')
      // PostgreSQL raises it, so that the transaction is really aborted.
      return query.call(
        client,
        `DO $$ BEGIN RAISE 'simulated' USING ERRCODE = '${CODES[kind]}'; END $$`,
      )
    }
    return cut(client)
  }

  pg.Client.prototype.query = function (this: pg.Client, ...args: any[]) {
    const text: string = args[0].text ?? args[0]
    const kind = faultFor(this, text)
    if (!kind) return query.apply(this, args)
    const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined
    const failure = inject(this, kind, text, args)
    return callback ? void failure.catch(callback) : failure
  } as never

  /** A failed query's siblings go on, and must not be counted in the next piece of work. */
  async function rest() {
    for (let waits = 0; pool.idleCount < pool.totalCount || pool.waitingCount > 0; waits++) {
      if (waits === 20_000) throw new Error('Stuck: a connection never went back to the pool')
      await sleep(1)
    }
  }

  function aimAt(label: string): Aim {
    const length = lengths.get(label) ?? BEFORE_MEASURING
    const choices = DATABASE_FAULTS.flatMap((kind) =>
      targetsOf(kind).map((target) => ({ kind, target })),
    )
    const choice = dice.pick(choices.filter(({ target }) => length[target] > 0))
    return { ...choice, at: dice.between(1, length[choice.target]) }
  }

  function measure(label: string, counts: Counts) {
    const most = lengths.get(label) ?? counts
    for (const name of Object.keys(counts) as Target[])
      most[name] = Math.max(most[name], counts[name])
    lengths.set(label, most)
  }

  return {
    /** Runs `work`, which must not throw, with one fault at these odds. */
    async during<Result>(label: string, odds: number, work: () => Promise<Result>) {
      const aim = journal.strikes(odds) ? aimAt(label) : undefined
      const counts = { statement: 0, 'inner statement': 0, commit: 0, autocommit: 0 }
      watch = { counts, aim, isHit: false }
      const result = await work()
      await rest()
      const { isHit } = watch
      watch = undefined
      if (aim && isHit) journal.fault(aim.kind, `in ${label}, at ${aim.target} ${aim.at}`)
      else measure(label, counts)
      return { result, isHit }
    },
    restore: () => void (pg.Client.prototype.query = query as never),
  }
}
