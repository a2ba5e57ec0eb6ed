import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { verifyLedger } from '../../ledger/verify.ts'
import { isPostgres } from '../../testing/database.ts'
import { addCourse, declare, openDesk, withdraw } from '../../testing/desk.ts'
import {
  addQuestions,
  createPlayer,
  finishPlay,
  type Player,
  playQuiz,
} from '../../testing/factories.ts'
import { race } from '../../testing/test-app.ts'

test('a play, a withdrawal, a purchase and an approval at once leave the right balance', async () => {
  const { app, admin, desk } = await openDesk()
  await addQuestions(app, 5)
  const course = await addCourse(admin, 3000)
  const players = []
  for (let n = 0; n < 5; n++) {
    const player = await createPlayer(app, { balance: 4200, freeQuizzesLeft: 0 })
    players.push({ player, id: await declare(player, `TRANS${n}`) })
  }

  const outcomes = await race(
    players.flatMap(({ player, id }) => [
      playQuiz(player.api),
      withdraw(player, 1000),
      player.api.catalogue.buy.mutate({ id: course, expectedPrice: 3000 }),
      desk.deposits.approve.mutate({ id, amount: 700 }),
    ]),
  )

  expect(outcomes).toEqual({ ok: 20 })
  for (const { player } of players) expect(await player.balance()).toBe(5700)
})

test('when its notification cannot be stored, no status changes and no money moves', async () => {
  const { app, admin, desk, player } = await openDesk({ balance: 9000 })
  const other = await createPlayer(app, { balance: 1000 })
  await addQuestions(app, 5)
  const playId = await playQuiz(player.api, 4)
  await player.api.reports.send.mutate({ playId, position: 5, comment: 'Erreur' })
  const report = (await desk.reports.list.query())[0]!.id
  const course = await addCourse(admin, 3000)
  const deposit = await declare(player, 'TRANS1')
  const id = await withdraw(player, 1000)
  await desk.withdrawals.claim.mutate({ id })
  const { db } = app
  const state = () =>
    Promise.all([
      db.ledgerEntry.count(),
      db.auditEntry.count(),
      db.purchase.count(),
      db.deposit.findMany(),
      db.withdrawal.findMany(),
      db.questionReport.findMany(),
    ])
  const before = await state()

  app.expectsDamage = true
  await app.pool.query('ALTER TABLE outbox ADD CONSTRAINT out_of_order CHECK (false) NOT VALID')
  const outcomes = await race([
    declare(other, 'TRANS2'),
    withdraw(other, 1000),
    desk.deposits.approve.mutate({ id: deposit, amount: 5000 }),
    desk.deposits.reject.mutate({ id: deposit, reason: 'Non' }),
    desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' }),
    desk.withdrawals.reject.mutate({ id, reason: 'Non' }),
    desk.reports.settle.mutate({ id: report, decision: 'acceptChoice' }),
    desk.players.adjustBalance.mutate({
      id: player.id,
      requestId: randomUUID(),
      amount: 5,
      reason: 'Geste',
    }),
    player.api.catalogue.buy.mutate({ id: course, expectedPrice: 3000 }),
  ])
  await app.pool.query('ALTER TABLE outbox DROP CONSTRAINT out_of_order')

  expect(outcomes).toEqual({ INTERNAL: 9 })
  expect(await state()).toEqual(before)
})

const PRICES = [1500, 4000]

const actions = fc.array(
  fc.record({
    kind: fc.constantFrom(
      'play',
      'deposit',
      'buy',
      // Thrice as likely, since the next three need an open request.
      'withdraw',
      'withdraw',
      'withdraw',
      'cancel',
      'reject',
      'pay',
      'adjust',
    ),
    who: fc.nat(1),
    /** Picks a score, a transaction or an item. */
    pick: fc.nat(5),
    amount: fc.constantFrom(200, 999, 1000, 2500, 6000),
    /** How many times each request is sent, all at once. */
    copies: fc.integer({ min: 1, max: 2 }),
  }),
  { minLength: 30, maxLength: 40 },
)
type Action = typeof actions extends fc.Arbitrary<(infer Each)[]> ? Each : never

/** What a player's wallet should hold, worked out with no database. */
interface Wallet {
  player: Player
  balance: number
  trials: number
  owned: Set<number>
  open: { id: string; amount: number } | null
}

async function openModel() {
  const { app, admin, desk } = await openDesk()
  await desk.settings.update.mutate({ dailyPrizeBudget: null, dailyWinsPerPlayer: null })
  await addQuestions(app, 100)
  const items = await Promise.all(PRICES.map((price) => addCourse(admin, price)))
  const credited = new Set<number>()
  const wallets: Wallet[] = []
  for (const [balance, trials] of [
    [0, 2],
    [5000, 0],
  ] as const) {
    const player = await createPlayer(app, { balance, freeQuizzesLeft: trials })
    wallets.push({ player, balance, trials, owned: new Set(), open: null })
  }

  /** Returns whether the model allowed the action; the server must agree on every copy. */
  async function apply({ kind, who, pick, amount, copies }: Action) {
    const wallet = wallets[who]!
    const { player, open } = wallet
    const { api } = player
    const requestId = randomUUID()
    async function send<Reply>(isAllowed: boolean, request: () => Promise<Reply>) {
      const replies = Array.from({ length: copies }, request)
      const { ok = 0, INTERNAL = 0 } = await race(replies)
      expect({ kind, ok, INTERNAL }).toEqual({ kind, ok: isAllowed ? copies : 0, INTERNAL: 0 })
      return isAllowed ? { reply: await replies[0]! } : null
    }

    if (kind === 'play') {
      const canPay = wallet.trials > 0 || wallet.balance >= 200
      const started = await send(canPay, () => api.quiz.start.mutate({ requestId }))
      if (!started) return false
      const score = pick % 2 ? 5 : pick
      await send(true, () => finishPlay(api, started.reply, score))
      if (wallet.trials > 0) wallet.trials--
      else wallet.balance -= 200
      if (score === 5) wallet.balance += 5000
    } else if (kind === 'deposit') {
      const spelling = who ? `ci.2503 ${pick}` : `CI2503${pick}`
      const declared = await send(!credited.has(pick), () => declare(player, spelling))
      if (!declared) return false
      await send(true, () => desk.deposits.approve.mutate({ id: declared.reply, amount }))
      credited.add(pick)
      wallet.balance += amount
    } else if (kind === 'buy') {
      const index = pick % PRICES.length
      const due = wallet.owned.has(index) ? 0 : PRICES[index]!
      const order = { id: items[index]!, expectedPrice: PRICES[index]! }
      if (!(await send(wallet.balance >= due, () => api.catalogue.buy.mutate(order)))) return false
      wallet.owned.add(index)
      wallet.balance -= due
    } else if (kind === 'adjust') {
      const change = pick < 2 ? -amount : amount
      const form = { id: player.id, requestId, amount: change, reason: 'Test' }
      if (
        !(await send(wallet.balance + change >= 0, () => desk.players.adjustBalance.mutate(form)))
      )
        return false
      wallet.balance += change
    } else if (kind === 'withdraw') {
      const isAllowed = !open && amount >= 1000 && amount <= wallet.balance
      const asked = await send(isAllowed, () => withdraw(player, amount, { requestId }))
      if (!asked) return false
      wallet.open = { id: asked.reply, amount }
      wallet.balance -= amount
    } else {
      if (!open) return false
      const { id } = open
      if (kind === 'pay') await send(true, () => desk.withdrawals.claim.mutate({ id }))
      else wallet.balance += open.amount
      const steps = {
        cancel: () => api.withdrawal.cancel.mutate({ id }),
        reject: () => desk.withdrawals.reject.mutate({ id, reason: 'Test' }),
        pay: () => desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' }),
      }
      await send(true, steps[kind])
      wallet.open = null
    }
    return true
  }
  return { app, desk, wallets, apply }
}

test('random activity with retries agrees with a simple model', async () => {
  const done = new Set<string>()

  await fc.assert(
    fc.asyncProperty(actions, async (sequence) => {
      const { app, desk, wallets, apply } = await openModel()
      for (const action of sequence) {
        if (await apply(action)) done.add(action.kind)
        const { player, balance, trials } = wallets[action.who]!
        expect(await player.api.wallet.summary.query()).toEqual({
          balance,
          freeQuizzesLeft: trials,
        })
        expect(balance).toBeGreaterThanOrEqual(0)
      }

      const total = (of: (wallet: Wallet) => number) => wallets.reduce((sum, w) => sum + of(w), 0)
      expect((await desk.dashboard.figures.query()).owed).toEqual({
        wallets: total(({ balance }) => balance),
        withdrawals: total(({ open }) => open?.amount ?? 0),
        held: 0,
      })
      const { _sum } = await app.db.ledgerPosting.aggregate({ _sum: { amount: true } })
      expect(_sum.amount).toBe(0)
      expect((await verifyLedger(app.deps)).problems).toEqual([])
    }),
    // Copies race on PostgreSQL only. Shrinking would replay the whole database hundreds of times.
    { seed: 2027, numRuns: isPostgres ? 8 : 3, endOnFailure: true },
  )

  // A run of nothing but refusals would prove nothing.
  expect(done.size).toBeGreaterThanOrEqual(isPostgres ? 8 : 6)
}, 300_000)
