import { randomUUID } from 'node:crypto'
import { formatCdf } from '@champion/shared/money'
import { DAY, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { declare, openDesk, plain, subjectsTo, withdraw } from '../../testing/desk.ts'
import { addQuestions, createAdmin, createPlayer, playQuiz } from '../../testing/factories.ts'
import { codeOf, race } from '../../testing/test-app.ts'

const times = <Result>(count: number, call: () => Result) => Array.from({ length: count }, call)

/** 3000 FC asked for, out of 5000. */
async function requested() {
  const opened = await openDesk({ balance: 5000 })
  const { desk, player } = opened
  const id = await withdraw(player, 3000)
  const steps = {
    cancel: () => player.api.withdrawal.cancel.mutate({ id }),
    claim: () => desk.withdrawals.claim.mutate({ id }),
    release: () => desk.withdrawals.release.mutate({ id }),
    pay: () => desk.withdrawals.markPaid.mutate({ id, reference: 'REF123' }),
    reject: () => desk.withdrawals.reject.mutate({ id, reason: 'Numéro inactif' }),
  }
  const latest = async () => (await player.api.withdrawal.list.query())[0]
  return { ...opened, id, steps, latest }
}

describe('asking for a withdrawal', () => {
  test('takes the amount at once, as typed, and alerts the admins', async () => {
    const { app, admin, desk, player } = await openDesk({ balance: 5000 })

    await withdraw(player, formatCdf(5000), { phone: '099 123 45 67' })

    expect(await player.balance()).toBe(0)
    expect(await desk.withdrawals.list.query()).toMatchObject([
      { status: 'pending', amount: 5000, phone: '+243991234567', operator: 'airtel' },
    ])
    expect(await subjectsTo(app, admin)).toEqual(['Nouvelle demande de retrait'])
  })

  test('is refused under 1000, over the balance, or with the wrong code', async () => {
    const { player } = await openDesk({ balance: 5000 })

    expect(await codeOf(withdraw(player, 999))).toBe('WITHDRAWAL_BELOW_MINIMUM')
    expect(await codeOf(withdraw(player, 5001))).toBe('WITHDRAWAL_OVER_BALANCE')
    expect(await codeOf(withdraw(player, 1000, { securityCode: '0000' }))).toBe(
      'SECURITY_CODE_WRONG',
    )
    await withdraw(player, 1000)
    expect(await player.balance()).toBe(4000)
  })

  test('waives the minimum only for the whole balance of a closing account, and says so', async () => {
    const { desk, player } = await openDesk({ balance: 800 })
    expect(await codeOf(withdraw(player, 800))).toBe('WITHDRAWAL_BELOW_MINIMUM')
    expect(await codeOf(withdraw(player, 700, { isClosing: true }))).toBe(
      'WITHDRAWAL_BELOW_MINIMUM',
    )

    await withdraw(player, 800, { isClosing: true })

    const [withdrawal] = await desk.withdrawals.list.query()
    expect(withdrawal?.flags).toContainEqual(expect.stringContaining('Sous le minimum'))
  })

  test('a repeated request id repeats the reply and not the effect, even once settled', async () => {
    const { player } = await openDesk({ balance: 5000 })
    const requestId = randomUUID()

    const [id, ...others] = await Promise.all(times(5, () => withdraw(player, 1000, { requestId })))
    expect(others).toEqual([id, id, id, id])
    expect(await player.balance()).toBe(4000)

    await player.api.withdrawal.cancel.mutate({ id: id! })
    expect(await withdraw(player, 1000, { requestId })).toBe(id)
    expect(await player.balance()).toBe(5000)
  })

  test('of several requests at once, one opens', async () => {
    const { player } = await openDesk({ balance: 9000 })
    expect(await race(times(8, () => withdraw(player, 1000)))).toEqual({
      ok: 1,
      WITHDRAWAL_ALREADY_OPEN: 7,
    })
    expect(await player.balance()).toBe(8000)
  })

  test('a player with no code yet sets it with the first request', async () => {
    const { player } = await openDesk({ balance: 5000, securityCodeHash: null })
    const id = await withdraw(player, 1000, { securityCode: 'abcd' })
    await player.api.withdrawal.cancel.mutate({ id })

    expect(await codeOf(withdraw(player, 1000))).toBe('SECURITY_CODE_WRONG')
    await withdraw(player, 1000, { securityCode: 'abcd' })
  })
})

describe('settling a withdrawal', () => {
  const SETTLED = 'ALREADY_SETTLED'
  const STEPS = ['cancel', 'claim', 'release', 'pay', 'reject'] as const
  const PATHS: Record<string, (typeof STEPS)[number][]> = {
    pending: [],
    claimed: ['claim'],
    paid: ['claim', 'pay'],
    rejected: ['reject'],
    cancelled: ['cancel'],
  }

  test.each([
    ['pending', ['cancelled', 'claimed', 'pending', 'WITHDRAWAL_NOT_CLAIMED', 'rejected']],
    ['claimed', ['WITHDRAWAL_BEING_PAID', 'claimed', 'pending', 'paid', 'rejected']],
    ['paid', [SETTLED, SETTLED, SETTLED, 'paid', SETTLED]],
    ['rejected', [SETTLED, SETTLED, SETTLED, SETTLED, 'rejected']],
    ['cancelled', ['cancelled', SETTLED, SETTLED, SETTLED, SETTLED]],
  ])('from %s, cancel, claim, release, pay and reject give %j', async (from, outcomes) => {
    let request: Awaited<ReturnType<typeof requested>> | undefined
    for (const [index, step] of STEPS.entries()) {
      if (!request || (await request.latest())?.status !== from) {
        request = await requested()
        for (const earlier of PATHS[from]!) await request.steps[earlier]()
      }
      const { player, steps, latest } = request

      const [ending] = Object.keys(await race([steps[step]()]))

      const { status } = (await latest())!
      const outcome = outcomes[index]!
      expect([ending, status]).toEqual(outcome in PATHS ? ['ok', outcome] : [outcome, from])
      expect(await player.balance()).toBe(['rejected', 'cancelled'].includes(status) ? 5000 : 2000)
    }
  })

  test('paying needs the reference, which the player gets once', async () => {
    const { app, desk, player, id, steps, latest } = await requested()
    await steps.claim()
    expect(await codeOf(desk.withdrawals.markPaid.mutate({ id, reference: ' ' }))).toBe(
      'INVALID_INPUT',
    )

    expect(await race(times(3, steps.pay))).toEqual({ ok: 3 })

    expect(await latest()).toMatchObject({ status: 'paid', reference: 'REF123' })
    expect(await app.mailsTo(player.email)).toMatchObject([
      { text: expect.stringContaining('Référence : REF123') },
    ])
  })

  test('rejecting three times refunds once', async () => {
    const { app, player, steps, latest } = await requested()

    expect(await race(times(3, steps.reject))).toEqual({ ok: 3 })

    expect(await player.balance()).toBe(5000)
    expect(await latest()).toMatchObject({ status: 'rejected', reason: 'Numéro inactif' })
    expect(await subjectsTo(app, player)).toEqual(['Retrait rejeté'])
  })

  test('of admins claiming at once, one gets it and the others see who', async () => {
    const { app, id } = await requested()
    const admins = []
    for (const firstName of ['Aimé', 'Bijou', 'Céleste', 'Dieudonné']) {
      const { api } = await createPlayer(app, { firstName, isAdmin: true, via: 'admin' })
      admins.push(api.admin.withdrawals)
    }

    const results = await Promise.allSettled(admins.map(({ claim }) => claim.mutate({ id })))

    const winner = admins[results.findIndex(({ status }) => status === 'fulfilled')]!
    const [{ adminName, isMine } = {}] = await winner.list.query()
    expect(isMine).toBe(true)
    expect(
      results.flatMap((result) => (result.status === 'rejected' ? [result.reason.message] : [])),
    ).toEqual(times(3, () => `Ce retrait est déjà pris en charge par ${adminName}.`))
  })

  test('a cancellation racing a claim leaves one of them standing', async () => {
    const { player, steps, latest } = await requested()

    expect((await race([steps.cancel(), steps.claim()])).ok).toBe(1)

    expect(await player.balance()).toBe((await latest())?.status === 'claimed' ? 2000 : 5000)
  })

  test('a claim holds off other admins until it is released, however old', async () => {
    const { app, id, steps, latest } = await requested()
    await steps.claim()
    app.clock.advance(10 * DAY)
    await app.runJobs()
    const other = (await createAdmin(app)).api.admin.withdrawals

    expect(
      await race([
        other.claim.mutate({ id }),
        other.markPaid.mutate({ id, reference: 'REF9' }),
        other.reject.mutate({ id, reason: 'Non' }),
      ]),
    ).toEqual({ WITHDRAWAL_CLAIMED: 3 })

    await other.release.mutate({ id })
    await other.claim.mutate({ id })
    await other.markPaid.mutate({ id, reference: 'REF9' })
    expect(await latest()).toMatchObject({ status: 'paid' })
  })

  test('nobody cancels another player’s request', async () => {
    const { app, id } = await requested()
    const { api } = await createPlayer(app)
    expect(await codeOf(api.withdrawal.cancel.mutate({ id }))).toBe('NOT_FOUND')
  })

  test('an admin takes no step on their own request', async () => {
    const { player } = await openDesk({ balance: 5000, isAdmin: true, via: 'admin' })
    const id = await withdraw(player, 1000)
    const { claim, release, markPaid, reject } = player.api.admin.withdrawals

    expect(
      await race([
        claim.mutate({ id }),
        release.mutate({ id }),
        markPaid.mutate({ id, reference: 'REF1' }),
        reject.mutate({ id, reason: 'Non' }),
      ]),
    ).toEqual({ OWN_MONEY: 4 })
  })
})

test('the queue shows the oldest first, with what deserves a look', async () => {
  const longAgo = new Date('2026-01-01')
  const { app, desk, player: plainOne } = await openDesk({ balance: 1000, createdAt: longAgo })
  const depositor = await createPlayer(app)
  await desk.deposits.approve.mutate({ id: await declare(depositor, 'TRANS1'), amount: 2000 })
  const winner = await createPlayer(app, { createdAt: longAgo })
  await addQuestions(app, 15)
  for (let n = 0; n < 3; n++) await playQuiz(winner.api)

  for (const player of [plainOne, depositor, winner]) {
    app.clock.advance(MINUTE)
    await withdraw(player, 1000, player === plainOne ? { phone: '0991234567' } : {})
  }

  const queue = await desk.withdrawals.list.query()
  expect(queue.map(({ flags }) => flags.map(plain))).toEqual(
    [
      [],
      ['partagé avec 1 autre compte', 'Compte créé il y a', 'Dépôt jamais joué : 2.000 FC'],
      ['partagé avec 1 autre compte', 'Taux de victoire inhabituel', 'Réponses très rapides'],
    ].map((flags) => flags.map((flag) => expect.stringContaining(flag))),
  )
})
