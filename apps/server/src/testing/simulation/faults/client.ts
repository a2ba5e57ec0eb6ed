import { randomUUID } from 'node:crypto'
import { SECOND } from '@champion/shared/time'
import { JOBS } from '../../../jobs.ts'
import type { Api, TestApp } from '../../test-app.ts'
import type { Dice } from '../dice.ts'
import type { Journal } from '../journal.ts'
import type { DatabaseFaults } from './database.ts'

type Call<Value> = (api: Api, http: TestApp['http']) => Promise<Value>
type Reply<Value> = { code: 'ok'; value: Value } | { code: string; value?: undefined }

interface Manner {
  /** What the model says of it. `either` when it cannot know. */
  isAllowed?: boolean | 'either'
  /** The refusal that tells a copy that the first had its effect. */
  doneIf?: string
  /** A play's calls carry no key, and are resent at once. */
  isTimed?: boolean
  /** Sent days later it would be a new decision, so it gets no late repeat. */
  isForNow?: boolean
  /** It takes rows in no fixed order, so that a second fault would not replay. */
  isUnordered?: boolean
  odds?: number
}

const ODDS = 0.45
const FAULTY_TRIES = 3
/** The clock stands still during a request, so a copy could not outwait the first's lease. */
const PAST_THE_LEASE_MS = 16 * SECOND

const isTransient = ({ code }: Reply<unknown>) => code === 'INTERNAL' || code === 'STILL_WORKING'

/** A plain route's error, in the shape that the tRPC client throws. */
export function throwIfError({ error }: { error?: { message: string } }) {
  if (error) throw Object.assign(new Error(), error)
}

export type Client = ReturnType<typeof createClient>

/** Sends requests and runs jobs on two servers, through faults, until each has a real answer. */
export function createClient(app: TestApp, dice: Dice, journal: Journal, database: DatabaseFaults) {
  const servers = [app.http, app.serve()]
  const history: { label: string; send: () => Promise<Reply<unknown>> }[] = []

  function assertNoErrorLogged(label: string, isExcused = false) {
    const error = app.logs.splice(0).find(({ level }) => level === 'error')
    if (error && !isExcused)
      throw new Error(`Server: ${label} failed with no fault: ${JSON.stringify(error)}`)
  }

  async function untilAnswered<Value>(
    label: string,
    send: () => Promise<Reply<Value>>,
    { isTimed, isUnordered, odds = ODDS }: Manner,
  ) {
    for (let tries = 0; ; tries++) {
      const { result, isHit } =
        tries < (isUnordered ? 1 : FAULTY_TRIES)
          ? await database.during(label, odds, send)
          : { result: await send(), isHit: false }
      assertNoErrorLogged(label, isHit)
      if (isHit && !isTimed) app.clock.advance(PAST_THE_LEASE_MS)
      if (!isTransient(result)) return { reply: result, isHit: isHit || tries > 0 }
      if (!isHit) throw new Error(`Server: ${label} ended in ${result.code} with no fault`)
    }
  }

  async function deliver<Value>(
    label: string,
    send: (server?: number) => Promise<Reply<Value>>,
    manner: Manner,
  ) {
    const { odds = ODDS } = manner
    if (journal.strikes(odds / 8)) {
      const replies = await Promise.all([send(0), send(1)])
      journal.fault('twin', `of ${label}`)
      assertNoErrorLogged(label)
      return { reply: replies.find(({ code }) => code === 'ok') ?? replies[0], isHit: true }
    }
    const first = await untilAnswered(label, send, manner)
    if (!journal.strikes(odds / 4)) return first
    journal.fault('repeat', `of ${label}`)
    const reply = await send(1)
    assertNoErrorLogged(label)
    return { reply, isHit: true }
  }

  return {
    assertNoErrorLogged,

    /** Null for a refusal. Throws if the model expected the opposite. */
    async ask<Value>(label: string, token: string, call: Call<Value>, manner: Manner = {}) {
      const { isAllowed = true, doneIf, isTimed, isForNow } = manner
      const headers: Record<string, string> = isTimed ? {} : { 'Idempotency-Key': randomUUID() }
      const send = (server = 0): Promise<Reply<Value>> =>
        call(app.client(token, headers, servers[server]), servers[server]!).then(
          (value) => ({ code: 'ok', value }),
          (error) => {
            if (!error.data?.appCode) throw error
            return { code: error.data.appCode }
          },
        )
      const { reply, isHit } = await deliver(label, send, manner)
      const isDone = reply.code === 'ok' || (isHit && reply.code === doneIf)
      if (!isDone) journal.write(`  ${label} refused: ${reply.code}`)
      if (isAllowed !== 'either' && isDone !== isAllowed)
        throw new Error(`Model: ${label} should be ${isAllowed ? 'accepted' : 'refused'}`)
      if (isDone && !isForNow) history.push({ label, send })
      return isDone ? { value: reply.value as Value } : null
    },

    /** Returns whether it met a fault. One that fails is run again, as the scheduler does. */
    async runJob(name: string, odds = ODDS) {
      const job = JOBS.find((each) => each.name === name)!
      const run = async () => {
        while ((await job.run(app.deps)) === true);
      }
      const send = (): Promise<Reply<void>> =>
        run().then(
          () => ({ code: 'ok' }),
          (err: unknown) => {
            app.deps.log.error({ err }, 'job failed')
            return { code: 'INTERNAL' }
          },
        )
      return (await deliver(`job ${name}`, send, { isUnordered: true, odds })).isHit
    },

    /** A copy of any earlier request arrives. Whatever it is told, no wallet may move. */
    async repeatOldRequest() {
      if (history.length === 0) return
      const label = dice.pick([...new Set(history.map((request) => request.label))])
      const { send } = dice.pick(history.filter((request) => request.label === label))
      journal.fault('lateRepeat', `of ${label}`)
      await send()
      assertNoErrorLogged(label)
    },
  }
}
