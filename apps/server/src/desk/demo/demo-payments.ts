import { randomUUID } from 'node:crypto'
import { once as whenEmitted } from 'node:events'
import type { AddressInfo } from 'node:net'
import { OPERATORS } from '@champion/shared/phone'
import { SECOND } from '@champion/shared/time'
import { createAdaptorServer } from '@hono/node-server'
import { bookFloatMove, readBooks } from '../../money/pawapay/float.ts'
import { enterBalance } from '../../money/sms/chain.ts'
import type { Deps } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { newToken } from '../../platform/secrets.ts'
import { changeSettings } from '../../site/settings/settings.service.ts'
import { createStandIn } from './pawapay-stand-in.ts'

/** About the time that it takes to type a PIN. */
const APPROVES_MS = 5 * SECOND

function seedChannels(deps: Deps): Promise<void> {
  return once(deps, 'demo-payments', async (scope) => {
    const { id } = await scope.db.user.findFirstOrThrow({ where: { isAdmin: true } })
    const admin = {
      key: `user:${id}`,
      name: 'la démonstration',
      userId: id,
      role: 'owner',
    } as const
    const smsSenders = { mpesa: ['M-PESA'], airtel: ['AirtelMoney'], orange: ['OrangeMoney'] }
    await changeSettings(scope, admin, { smsSenders, autoCreditMax: 20_000 })
    for (const operator of OPERATORS) await enterBalance(scope, admin, operator, 81_370_00n)
    await bookFloatMove(scope, admin, { requestId: randomUUID(), kind: 'funding', amount: 500_000 })
  })
}

/** Sets up both channels as an owner would, with pawaPay's stand-in on loopback. */
export async function withDemoPayments(deps: Deps): Promise<Deps> {
  await seedChannels(deps)
  const token = newToken()
  const standIn = createStandIn(
    token,
    (payment) => void setTimeout(() => standIn.settle(payment), APPROVES_MS).unref(),
  )
  standIn.wallet.balance = (await readBooks(deps, deps.clock.now())).float
  const server = createAdaptorServer({ fetch: standIn.http.fetch }).unref()
  await whenEmitted(server.listen(0, '127.0.0.1'), 'listening')
  const apiRoot = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { ...deps, config: { ...deps.config, smsSecret: newToken(), pawapay: { token, apiRoot } } }
}
