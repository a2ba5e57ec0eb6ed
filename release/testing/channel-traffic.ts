import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import type { StandInPayment } from '../../apps/server/src/desk/demo/pawapay-stand-in.ts'
import type { Fault } from '../../apps/server/src/testing/fake-pawapay.ts'
import { forwarded, receipt } from '../../apps/server/src/testing/sms-texts.ts'
import { clientOf } from './client.ts'
import { eventually } from './processes.ts'
import { PHONE, type Production, SECURITY_CODE } from './production.ts'
import type { Player, Traffic } from './traffic.ts'

const FLOAT = 1_000_000
/** A request that a kill kept from ever leaving fails after a quarter of an hour. */
const SETTLES_MINUTES = 17

/** The owner's phone and pawaPay, both as unreliable as their documents allow. */
export async function openChannels(production: Production, traffic: Traffic, random: () => number) {
  const { servers, adminToken, pawapay } = production
  const { call, pick, requests } = traffic
  const counts = { receipts: 0, providerFaults: 0, callbacks: 0 }
  let balance = 81_000
  let serial = 0

  const desk = clientOf(servers[0]!.url, adminToken).admin
  await desk.settings.update.mutate({
    smsSenders: { mpesa: ['M-PESA'] },
    smsBalances: { mpesa: balance },
    autoCreditMax: 20_000,
  })
  await desk.pawapay.recordMove.mutate({ requestId: randomUUID(), kind: 'funding', amount: FLOAT })
  pawapay.wallet.balance = FLOAT

  const deliver = (path: string, init: RequestInit) =>
    fetch(pick(servers).url + path, init).then(
      ({ ok }) => ok,
      () => false,
    )

  async function finish(payment: StandInPayment) {
    await sleep(random() * 3000)
    pawapay.settle(payment, random() < 0.2 ? 'UNSPECIFIED_FAILURE' : undefined)
    for (let copies = pick([0, 1, 2]); copies > 0; copies--, counts.callbacks++)
      await deliver('/pawapay/callback', pawapay.callbackOf(payment))
  }
  pawapay.onAccepted = (payment) => void finish(payment)
  pawapay.faultOf = ({ method, path }) => {
    if (!/^\/v2\/(deposits|payouts)/.test(path) || random() < 0.6) return undefined
    counts.providerFaults++
    return pick<Fault>(['lose', '500', { lateMs: 7000 }, method === 'GET' ? 'notFound' : 'lose'])
  }

  const settled = <Row extends { id: string; status: string }>(
    id: string,
    read: () => Promise<Row[]>,
    open: string,
  ) =>
    eventually(async () => {
      const row = (await read()).find((each) => each.id === id)!
      expect(row.status).not.toBe(open)
      return row
    }, SETTLES_MINUTES)
  const depositEnd = ({ token }: Player, id: string) =>
    settled(id, () => call(token, (api) => api.wallet.deposits.query()), 'pending')

  /** Late, out of order, and again until it is acknowledged. */
  async function forward(text: string) {
    const init = forwarded(text, 'M-PESA', new Date())
    for (let copies = pick([1, 2]); copies > 0; copies--) {
      do await sleep(random() * 2000)
      while (!(await deliver('/sms/incoming', init)))
    }
  }

  async function depositBySms(player: Player, amount: number) {
    const transactionId = `7AB${1_000_000 + ++counts.receipts}`
    balance += amount
    const [{ id }] = await Promise.all([
      call(player.token, (api) =>
        api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId }),
      ),
      forward(receipt(transactionId, amount, balance)),
    ])
    await depositEnd(player, id)
    player.entries.push(`deposit ${amount}`)
    requests.push({ id, status: 'credited', to: player.email, mail: transactionId })
  }

  const newPhone = () => `+24381${1_000_000 + 1000 * ++serial}`
  /** By pawaPay's own books. Each payment of ours has a number of its own. */
  function wasPaid(phone: string) {
    const made = [...pawapay.payments.values()].filter(
      ({ phoneNumber }) => `+${phoneNumber}` === phone,
    )
    expect(made.length).toBeLessThanOrEqual(1)
    return made[0]?.status === 'COMPLETED'
  }

  async function depositByPawapay(player: Player, amount: number) {
    const request = { requestId: randomUUID(), phone: newPhone(), amount }
    const { id } = await call(player.token, (api) => api.wallet.requestDeposit.mutate(request))
    await depositEnd(player, id)
    const isPaid = wasPaid(request.phone)
    if (isPaid) player.entries.push(`deposit ${amount}`)
    requests.push({ id, status: isPaid ? 'credited' : 'rejected', to: player.email })
  }

  async function withdrawByPawapay(player: Player) {
    const request = {
      requestId: randomUUID(),
      phone: newPhone(),
      amount: 5000 + serial,
      securityCode: SECURITY_CODE,
    }
    const { id } = await call(player.token, (api) => api.withdrawal.request.mutate(request))
    player.entries.push(`withdrawal ${-request.amount}`)
    // As the desk sends it: a copy that comes after a failure must not pass for a second try.
    const key = { 'Idempotency-Key': randomUUID() }
    await call(adminToken, (api) => api.admin.withdrawals.send.mutate({ id }), key)
    await settled(id, () => call(player.token, (api) => api.withdrawal.list.query()), 'claimed')
    const isPaid = wasPaid(request.phone)
    if (!isPaid) {
      await call(player.token, (api) => api.withdrawal.cancel.mutate({ id }))
      player.entries.push(`withdrawal_refund ${request.amount}`)
    }
    requests.push({ id, status: isPaid ? 'paid' : 'cancelled', to: player.email })
  }

  async function expectFloatToMatch() {
    const status = await call(adminToken, (api) => api.admin.pawapay.status.query())
    expect(status).toMatchObject({ ours: pawapay.wallet.balance, gap: 0 })
    const { chains } = await call(adminToken, (api) => api.admin.sms.status.query())
    expect(chains[0]).toMatchObject({ balance, waiting: 0 })
  }

  return { counts, depositBySms, depositByPawapay, withdrawByPawapay, expectFloatToMatch }
}
