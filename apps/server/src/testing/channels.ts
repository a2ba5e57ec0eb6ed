import { randomUUID } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { fulfilDeposit } from '../shop/checkout/approve-deposit.ts'
import { followTransfers } from '../money/pawapay/follow-transfers.ts'
import { plain } from './desk.ts'
import { createAdmin, createPlayer, PHONE, type Player } from './factories.ts'
import { startFakePawapay } from './fake-pawapay.ts'
import { forwarded, SMS_SECRET } from './sms-texts.ts'
import { createTestApp, type TestApp } from './test-app.ts'

export const SMS_ON = { SMS_GATEWAY_SECRET: SMS_SECRET }
export const SENDERS = { mpesa: ['M-PESA'], airtel: ['AirtelMoney'], orange: [] }
export const OPENING_BALANCE = 81_000

export async function forward(app: TestApp, text: string, from = 'M-PESA') {
  const response = await app.http.request('/sms/incoming', forwarded(text, from, app.clock.now()))
  if (!response.ok) throw new Error(await response.text())
}

/** An owner who forwards M-Pesa's messages, has entered the balance, and credits up to 20,000 FC. */
export async function setUpPhone(app: TestApp, player: Parameters<typeof createPlayer>[1] = {}) {
  const admin = await createAdmin(app)
  const desk = admin.api.admin
  await desk.settings.update.mutate({
    smsSenders: SENDERS,
    autoCreditMax: 20_000,
    smsBalances: { mpesa: OPENING_BALANCE },
  })
  return {
    app,
    admin,
    desk,
    player: await createPlayer(app, player),
    /** Forwards each text, then lets the jobs act on them. */
    receive: async (...texts: string[]) => {
      for (const text of texts) await forward(app, text)
      await app.runJobs('receipts', 'references')
    },
    /** The desk's words for the latest message, or for the latest about a transaction. */
    fateOf: async (id?: string) => {
      const { items } = await desk.sms.messages.query({})
      const { fate, reason } = items.find(({ transactionId }) => !id || transactionId === id)!
      return plain(`${fate}: ${reason}`)
    },
    chainBalance: async () => (await desk.sms.status.query()).chains[0]!.balance,
  }
}

export const openPhone = async (player: Parameters<typeof createPlayer>[1] = {}) =>
  setUpPhone(await createTestApp(SMS_ON), player)

export async function startPawapay() {
  const pawapay = await startFakePawapay()
  onTestFinished(() => pawapay.close())
  pawapay.wallet.balance = 100_000
  return pawapay
}

/** Lets time pass, then asks pawaPay about all that is due. */
export async function poll(app: TestApp, ms = 3000) {
  app.clock.advance(ms)
  await app.runJobs('transfers')
}

/** One pass of the job, as each of several servers makes it. */
export const pollOnce = (app: TestApp) => followTransfers(app.deps, fulfilDeposit)

/** An owner with 100,000 FC at pawaPay, and one player. */
export async function openPawapay(player: Parameters<typeof createPlayer>[1] = {}) {
  const pawapay = await startPawapay()
  const app = await createTestApp(pawapay.env)
  const admin = await createAdmin(app)
  const desk = admin.api.admin
  await desk.pawapay.recordMove.mutate({
    requestId: randomUUID(),
    kind: 'funding',
    amount: 100_000,
  })
  return { app, admin, desk, pawapay, player: await createPlayer(app, player) }
}

type DepositRequest = Parameters<Player['api']['wallet']['requestDeposit']['mutate']>[0]

export async function requestDeposit(
  { api }: Pick<Player, 'api'>,
  details: Partial<DepositRequest> = {},
) {
  const request = { requestId: randomUUID(), phone: PHONE, amount: 5000, ...details }
  return (await api.wallet.requestDeposit.mutate(request)).id
}

export const lastDeposit = async ({ api }: Player) => (await api.wallet.deposits.query())[0]!

/** Title and text of all that the admins were told, when they have no chat. */
export async function alertsTo(app: TestApp, admin: Player) {
  return (await app.mailsTo(admin.email)).map(({ subject, text }) => plain(`${subject}\n${text}`)!)
}
