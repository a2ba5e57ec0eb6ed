import { randomUUID } from 'node:crypto'
import type { StandInPayment } from '../../desk/demo/pawapay-stand-in.ts'
import { addCourse } from '../desk.ts'
import { addQuestions, createAdmin, createPlayer, PASSWORD } from '../factories.ts'
import { startFakePawapay } from '../fake-pawapay.ts'
import { SMS_SECRET } from '../sms-texts.ts'
import { createTestApp, type TestApp } from '../test-app.ts'
import type { Dice } from './dice.ts'
import { type Client, createClient } from './faults/client.ts'
import { spoilDatabase } from './faults/database.ts'
import { FEE_PERCENT } from './faults/provider.ts'
import type { Journal } from './journal.ts'
import { type Contest, type Item, TERMS, Wallet } from './model.ts'

export interface Person {
  name: string
  id: string
  token: string
  phone: string
  /** Null for an account from Telegram. */
  email: string | null
  password: string
  wallet: Wallet
  isLinked?: boolean
  isImported?: boolean
  mergedInto?: Person
}

export interface Deposit {
  id: string
  person: Person
  transactionId: string
  amount: number
  wish?: Item
}

export type World = Awaited<ReturnType<typeof openWorld>>

/** Null when nothing lends itself to it now. */
export type Operation = (world: World) => (() => Promise<unknown>) | null

const FUNDING = 2_000_000
const PHONE_BALANCE = 81_000
export const AUTO_CREDIT_MAX = 8000

export const heirOf = (person: Person): Person => person.mergedInto ?? person

/** An admin's sign-in lasts four hours, and the clock leaps by days. */
export async function keepSignedIn({ db }: TestApp) {
  await db.session.updateMany({ data: { expiresAt: new Date('2100-01-01') } })
}

/** The product with both payment channels, an owner, a shop, and no player yet. */
export async function openWorld(dice: Dice, journal: Journal) {
  const pawapay = await startFakePawapay()
  const app = await createTestApp({ ...pawapay.env, SMS_GATEWAY_SECRET: SMS_SECRET })
  const admin = await createAdmin(app)
  await keepSignedIn(app)
  await admin.api.admin.settings.update.mutate({
    freeQuizzes: TERMS.trials,
    quizFee: TERMS.fee,
    quizReward: TERMS.reward,
    trialReward: TERMS.trialReward,
    dailyPrizeBudget: null,
    dailyWinsPerPlayer: null,
    smsSenders: { mpesa: ['M-PESA'], airtel: [], orange: [] },
    smsBalances: { mpesa: PHONE_BALANCE },
    autoCreditMax: AUTO_CREDIT_MAX,
    autoCreditDailyMax: 10_000_000,
    autoPayoutMax: 3000,
    depositFeePercent: FEE_PERCENT.deposit,
    payoutFeePercent: FEE_PERCENT.payout,
  })
  pawapay.wallet.balance = FUNDING
  const funding = { requestId: randomUUID(), kind: 'funding', amount: FUNDING } as const
  await admin.api.admin.pawapay.recordMove.mutate(funding)
  // For the Saturday contests, which set theirs aside.
  await addQuestions(app, 50, { pool: 'contest' })
  const items: Item[] = []
  for (const price of [500, 1500, 3000, 9000])
    items.push({ id: await addCourse(admin, price, `Cours à ${price}`), price })

  const database = spoilDatabase(app.pool, dice, journal)
  const client: Client = createClient(app, dice, journal, database)
  const people: Person[] = []
  const accepted = new Map<StandInPayment, { person: Person; at: number }>()
  pawapay.onAccepted = (payment) => {
    const person = people.find(({ phone }) => phone === `+${payment.phoneNumber}`)!
    accepted.set(payment, { person, at: app.clock.now().getTime() })
    heirOf(person).wallet.providerTakes(payment.direction, payment.amount)
  }
  let serial = 0

  return {
    app,
    admin,
    pawapay,
    dice,
    journal,
    client,
    items,
    people,
    accepted,
    declared: [] as Deposit[],
    credited: [] as Deposit[],
    contest: null as { id: string; startsAt: number; model: Contest } | null,
    phoneBalance: PHONE_BALANCE,
    plays: 0,
    /** The latest instant that the clock has shown between operations. */
    latest: 0,
    newReference: () => `SIM${7_000_000 + ++serial}`,
    /** The newest accounts, so that operations keep meeting on the same wallets. */
    active: () => people.filter(({ mergedInto }) => !mergedInto).slice(-8),
    close() {
      database.restore()
      pawapay.close()
    },
  }
}

export function newIdentity({ people }: World) {
  const number = people.length + 1
  return { name: `p${number}`, phone: `+24381${2_000_000 + number * 1000}`, wallet: new Wallet() }
}

export async function addPerson(world: World, via: 'web' | 'telegram') {
  const { app, people } = world
  const identity = newIdentity(world)
  const email = via === 'web' ? `${identity.name}@example.test` : null
  const { id, token } = await createPlayer(app, {
    via,
    email,
    phone: identity.phone,
    provenPhone: identity.phone,
    freeQuizzesLeft: TERMS.trials,
    // A new account's withdrawals never leave by themselves.
    createdAt: new Date('2027-01-01'),
    ...(via === 'telegram' && { telegramId: String(100 + people.length), passwordHash: null }),
  })
  await keepSignedIn(app)
  people.push({ ...identity, id, token, email, password: PASSWORD })
}
