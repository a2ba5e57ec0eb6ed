import { randomUUID } from 'node:crypto'
import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { closeContest, createEntrant, openContest } from '../../testing/contests.ts'
import {
  createAdmin,
  createPlayer,
  PASSWORD,
  PHONE,
  type Player,
  playQuiz,
  SECURITY_CODE,
  startPlay,
} from '../../testing/factories.ts'
import { answerRight, openQuiz } from '../../testing/plays.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'
import { readPayoutFlags } from './risk.service.ts'

async function winSlowly(app: TestApp, { api }: Player) {
  let open = await startPlay(api)
  while (open.question) {
    app.clock.advance(6000)
    open = await answerRight(api, open, 1)
  }
}

async function readWatched(app: TestApp) {
  const watched = await (await createAdmin(app)).api.admin.players.watched.query()
  return Object.fromEntries(watched.map(({ id, flags }) => [id, flags]))
}

test('the list gives the evidence on strong, fast and linked players, and stops nobody', async () => {
  const { app, player: ordinary } = await openQuiz()
  const [strong, fast] = [await createPlayer(app), await createPlayer(app)]
  const twins = [
    await createPlayer(app, { balance: 1000 }),
    await createPlayer(app, { balance: 1000 }),
  ]
  await winSlowly(app, ordinary)
  for (let wins = 0; wins < 3; wins++) await winSlowly(app, strong)
  await playQuiz(fast.api)
  for (const { api } of twins) {
    const request = { amount: 1000, phone: PHONE, securityCode: SECURITY_CODE }
    await api.withdrawal.request.mutate({ requestId: randomUUID(), ...request })
  }

  const shared = [{ kind: 'sharedNumber', text: expect.stringMatching(/1\sautre compte/) }]
  expect(await readWatched(app)).toEqual({
    [strong.id]: [{ kind: 'winRate', text: expect.stringContaining('3 sur 3') }],
    [fast.id]: [{ kind: 'answerSpeed', text: expect.stringContaining('5 bonnes réponses sur 5') }],
    [twins[0]!.id]: shared,
    [twins[1]!.id]: shared,
  })
  await playQuiz(fast.api)
  expect(await fast.balance()).toBe(10_000)
  expect(await codeOf(fast.api.admin.players.watched.query())).toBe('ADMIN_ONLY')

  app.clock.advance(31 * DAY)
  expect(Object.keys(await readWatched(app)).sort()).toEqual(twins.map(({ id }) => id).sort())
})

test('a payout number stays shared after its first account is deleted', async () => {
  const { app } = await openQuiz()
  const { withdrawals } = (await createAdmin(app)).api.admin
  const request = {
    requestId: randomUUID(),
    amount: 1000,
    phone: PHONE,
    securityCode: SECURITY_CODE,
  }
  const first = await createPlayer(app, { balance: 1000 })
  const { id } = await first.api.withdrawal.request.mutate(request)
  await withdrawals.claim.mutate({ id })
  await withdrawals.markPaid.mutate({ id, reference: 'REF12345' })
  await first.api.privacy.deleteAccount.mutate({ password: PASSWORD })

  const second = await createPlayer(app, { balance: 1000 })
  await second.api.withdrawal.request.mutate(request)

  expect(await readWatched(app)).toMatchObject({ [second.id]: [{ kind: 'sharedNumber' }] })
})

test('a deposit that only went through a refunded entry still counts as never played', async () => {
  const { app, contestId } = await openContest()
  const { id, api } = await createEntrant(app, contestId)
  const deposit = await api.wallet.declareDeposit.mutate({
    phone: PHONE,
    transactionId: 'CI250314.0912.B12345',
  })
  await (await createAdmin(app)).api.admin.deposits.approve.mutate({ id: deposit.id, amount: 1000 })
  const kinds = async () => (await readPayoutFlags(app.deps, [id]))(id).map(({ kind }) => kind)

  expect(await kinds()).toEqual(['newAccount'])
  await closeContest(app)
  expect(await kinds()).toEqual(['unplayedDeposit'])
})
