import { hashSync } from '@node-rs/bcrypt'
import { describe, expect, test } from 'vitest'
import {
  logIn,
  mailedToken,
  tableNames,
  tablesHolding,
  trialsOf,
  withdraw,
} from '../../testing/accounts.ts'
import { balancesOf } from '../../testing/contests.ts'
import { openDesk, plain } from '../../testing/desk.ts'
import { createPlayer, PASSWORD, PHONE } from '../../testing/factories.ts'
import { inboxOf } from '../../testing/free-side.ts'
import { exportsOf, OLD_PASSWORD, oldPlayer, type OldRows } from '../../testing/old-site-rows.ts'
import { importOldSite, signInAsOld } from '../../testing/old-site.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'

const moveIn = async (players: OldRows[], query?: string) => {
  const opened = await openDesk()
  return {
    ...opened,
    report: await importOldSite(opened.app, opened.admin, exportsOf(players), query),
  }
}

async function rowCounts(app: TestApp) {
  const counts = (await tableNames(app)).map(
    (name) => `(SELECT count(*) FROM "${name}") AS "${name}"`,
  )
  return (await app.pool.query(`SELECT ${counts.join()}`)).rows[0]
}

describe('balances', () => {
  const STORIES: [string, Parameters<typeof oldPlayer>[1], spendable: number, held: number][] = [
    ['exact', { balance: 9600, rewards: 2, fees: 2, transactions: [['fee', 0]] }, 9600, 0],
    ['lower', { balance: 3000, rewards: 1 }, 3000, 0],
    ['depositor', { balance: 6800, rewards: 1, fees: 1 }, 4800, 2000],
    ['spent', { balance: 600, fees: 2 }, 0, 600],
    [
      'forger',
      {
        balance: 14_000,
        transactions: [
          ['reward', 9000],
          ['fee', 5000],
        ],
      },
      0,
      14_000,
    ],
    [
      'paid',
      {
        balance: 10_000,
        rewards: 2,
        withdrawals: [
          [3000, 'paid'],
          [1000, 'traité ?'],
          [500, null],
          [4000, 'Rejected'],
        ],
      },
      5500,
      4500,
    ],
    ['negativepayout', { balance: 8000, withdrawals: [[-8000, 'paid']] }, 0, 8000],
    ['threshold', { balance: 50_000, rewards: 10 }, 50_000, 0],
    ['rich', { balance: 55_000, rewards: 11 }, 0, 55_000],
    ['negative', { balance: -400 }, 0, 0],
    ['fraction', { balance: 4999.99, rewards: 1 }, 4999, 0],
    ['absurd', { balance: 1e21 }, 0, 100_000_000],
    ['nan', { balance: 'NaN', rewards: 1 }, 0, 0],
    ['empty', { balance: null }, 0, 0],
  ]

  test('come over as far as their transactions go, after a dry run that says the same and writes nothing', async () => {
    const { app, admin } = await openDesk()
    const files = exportsOf(STORIES.map(([name, story]) => oldPlayer(name, story)))
    const before = await rowCounts(app)
    const preview = await importOldSite(app, admin, files, '')
    expect(await rowCounts(app)).toEqual(before)

    expect(await importOldSite(app, admin, files)).toEqual(preview)

    for (const [name, , balance, held] of STORIES) {
      const summary = await (await signInAsOld(app, name)).wallet.summary.query()
      expect([name, summary.balance, summary.held ?? 0]).toEqual([name, balance, held])
    }
    expect(preview).toMatchObject({
      players: STORIES.length,
      totalBalance: STORIES.reduce((sum, [, , balance, held]) => sum + balance + held, 0),
      cutShort: [],
    })
    expect(preview.held).toHaveLength(7)
    expect(preview.skipped).toHaveLength(5)
  })

  test('are held above the threshold that the owner picks', async () => {
    const { report } = await moveIn(
      [oldPlayer('a', { balance: 5000, rewards: 1 })],
      'holdAbove=4.999',
    )
    expect(report.held).toMatchObject([{ amount: 5000, reason: expect.stringContaining('seuil') }])
  })

  test('follow their old transactions in the history, page after page', async () => {
    const { app } = await moveIn([oldPlayer('a', { balance: 200, rewards: 1, fees: 24 })])
    const { history } = (await signInAsOld(app, 'a')).wallet

    const first = await history.query()
    const second = await history.query({ cursor: first.nextCursor })

    const items = [...first.items, ...second.items]
    expect([items.length, second.nextCursor]).toEqual([26, null])
    expect([items[0], items[1], items[25]]).toMatchObject([
      { type: 'opening_balance', amount: 200 },
      { type: 'old_site', amount: -200, description: 'Ancien site : Partie 24' },
      { amount: 5000, createdAt: '2025-10-03T00:00:00.000Z' },
    ])
  })
})

describe('accounts', () => {
  test('open with the old password, whose hash is then replaced', async () => {
    const long = 'é'.repeat(50)
    const { app } = await moveIn([
      oldPlayer('a', { trials: 9999, user: { email: ' A@Example.test' } }),
      oldPlayer('b', { trials: -2, user: { encrypted_password: hashSync(long, 4) } }),
    ])
    expect(await codeOf(signInAsOld(app, 'a', 'faux'))).toBe('INVALID_CREDENTIALS')

    const [a, b] = [await signInAsOld(app, 'a'), await signInAsOld(app, 'b', long)]

    for (const bcrypt of ['$2a$', '$2b$']) expect(await tablesHolding(app, bcrypt)).toEqual([])
    await signInAsOld(app, 'a')
    expect([await trialsOf(a), await trialsOf(b)]).toEqual([10, 0])
    expect(await a.account.me.query()).toMatchObject({
      firstName: 'Zoé',
      lastName: '"Mwanga", Kabila',
      phone: PHONE,
      hasSecurityCode: false,
    })
  })

  test('unconfirmed, banned and deleted ones do not simply open', async () => {
    const { app, report } = await moveIn([
      oldPlayer('unconfirmed', { user: { email_confirmed_at: null } }),
      oldPlayer('banned', { user: { banned_until: '2126-01-01 00:00:00+00' } }),
      oldPlayer('pardoned', { user: { banned_until: '2025-01-01 00:00:00+00' } }),
      oldPlayer('deleted', { balance: 700, user: { deleted_at: '2025-11-01 00:00:00+00' } }),
    ])
    const isSuspended = async (name: string) =>
      (await (await signInAsOld(app, name)).account.me.query()).isSuspended

    expect([await isSuspended('banned'), await isSuspended('pardoned')]).toEqual([true, false])
    expect(await tablesHolding(app, 'deleted@')).toEqual([])
    expect(report).toMatchObject({
      players: 3,
      totalBalance: 0,
      skipped: [{ reason: expect.stringContaining('700') }],
    })
    const email = 'unconfirmed@example.test'
    expect(await codeOf(signInAsOld(app, 'unconfirmed'))).toBe('INVALID_CREDENTIALS')
    await app.visitor.auth.requestPasswordReset.mutate({ email })
    await app.visitor.auth.resetPassword.mutate({
      token: await mailedToken(app, email),
      password: PASSWORD,
    })
    await signInAsOld(app, 'unconfirmed', PASSWORD)
  })

  test('one that exists here keeps its password and gets the balance, if the address was confirmed', async () => {
    const { app, admin, player } = await openDesk({ balance: 100 })
    const other = await createPlayer(app)
    const won = { balance: 5000, rewards: 1 }

    const report = await importOldSite(
      app,
      admin,
      exportsOf([
        oldPlayer('', { ...won, user: { email: player.email } }),
        oldPlayer('', { ...won, user: { email: other.email, email_confirmed_at: null } }),
      ]),
    )

    expect(await balancesOf([player, other])).toEqual([5100, 0])
    expect(report).toMatchObject({ players: 1, joined: 1, totalBalance: 5000 })
    await logIn(app, player.email)
    expect(await codeOf(logIn(app, player.email, OLD_PASSWORD))).toBe('INVALID_CREDENTIALS')
    expect([await trialsOf(player.api), await inboxOf(player)]).toEqual([
      10,
      ['Votre solde de l’ancien site est repris'],
    ])
  })

  test('one mailbox has one grant of trials, and sheds no exclusion', async () => {
    const { app, admin } = await openDesk()
    const gone = await createPlayer(app, { email: 'gone@example.test' })
    await gone.api.limits.excludeSelf.mutate({ days: 30 })
    await gone.api.privacy.deleteAccount.mutate({ password: PASSWORD })

    await importOldSite(
      app,
      admin,
      exportsOf(['zoe', 'zoe+2', 'gone'].map((name) => oldPlayer(name))),
    )

    const trials = [
      await trialsOf(await signInAsOld(app, 'zoe')),
      await trialsOf(await signInAsOld(app, 'zoe+2')),
    ]
    expect(trials.sort((a, b) => a - b)).toEqual([0, 3])
    expect((await (await signInAsOld(app, 'gone')).limits.get.query()).excludedUntil).not.toBeNull()
  })
})

describe('held money', () => {
  test('cannot be spent until accepted, and is decided once', async () => {
    const { app, desk } = await moveIn(
      ['a', 'b', 'c', 'd'].map((name, index) => oldPlayer(name, { balance: 2000 + index })),
    )
    const api = await signInAsOld(app, 'a')
    expect(await codeOf(withdraw({ api }))).toBe('WITHDRAWAL_OVER_BALANCE')
    expect(await codeOf(api.privacy.deleteAccount.mutate({ password: OLD_PASSWORD }))).toBe(
      'DELETION_BLOCKED',
    )
    const { items, total } = await desk.oldSite.held.query()
    expect([total, items[0]!.evidence.sum]).toEqual([8006, 0])
    const [a, b, c, d] = items.map(({ id }) => id) as [string, string, string, string]

    const tooMuch = { id: c, amount: 20_020, reason: 'Un zéro de trop' }
    expect(await codeOf(desk.oldSite.correct.mutate(tooMuch))).toBe('INVALID_INPUT')
    await desk.oldSite.correct.mutate({ id: c, amount: 500, reason: 'Un seul dépôt reçu' })
    await desk.oldSite.refuse.mutate({ ids: [d], reason: 'Aucun dépôt reçu' })
    expect(await desk.oldSite.accept.mutate({ ids: [a, d, b, a] })).toMatchObject([{ id: d }])

    const summaries = []
    for (const name of 'abcd')
      summaries.push(await (await signInAsOld(app, name)).wallet.summary.query())
    expect(summaries).toEqual(
      [2000, 2001, 500, 0].map((balance) => ({ balance, freeQuizzesLeft: 3 })),
    )
    expect((await app.mailsTo('d@example.test'))[0]!.text).toContain('Aucun dépôt reçu')
    expect((await desk.dashboard.workload.query()).oldSite).toBe(0)
  })

  test('accepted and refused at once, it takes the first decision', async () => {
    const { app, desk } = await moveIn([oldPlayer('a', { balance: 2000 })])
    const [{ id, userId }] = (await desk.oldSite.held.query()).items as any

    const outcomes = await queueUp(app, holdPlayer({ id: userId }), [
      () => desk.oldSite.correct.mutate({ id, amount: 2000, reason: 'Oui' }),
      () => desk.oldSite.correct.mutate({ id, amount: 0, reason: 'Non' }),
    ])

    expect(outcomes).toEqual(['ok', 'ALREADY_SETTLED'])
  })
})

describe('withdrawals', () => {
  test('the first of imported money sets the security code, and is flagged', async () => {
    const { app, desk } = await moveIn([oldPlayer('a', { balance: 5000, rewards: 1 })])
    const api = await signInAsOld(app, 'a')
    const flags = async () => (await desk.withdrawals.list.query())[0]!.flags.map(plain)

    const first = await withdraw({ api }, '9999')
    expect(await flags()).toEqual([
      'Premier retrait depuis la reprise de 5.000 FC de l’ancien site',
    ])
    await desk.withdrawals.claim.mutate(first)
    await desk.withdrawals.markPaid.mutate({ ...first, reference: 'REF1' })

    expect(await codeOf(withdraw({ api }))).toBe('SECURITY_CODE_WRONG')
    await withdraw({ api }, '9999')
    expect(await flags()).toEqual([])
  })

  test('a pending one opens, and a duplicate or an uncovered one waits', async () => {
    const { app, desk, report } = await moveIn([
      oldPlayer('a', { balance: 5000, rewards: 1, pending: [2000, 2000] }),
      oldPlayer('b', { balance: 3000, pending: [3000] }),
    ])
    expect(report).toMatchObject({ totalBalance: 8000, openWithdrawals: 1 })
    expect(await desk.withdrawals.list.query()).toMatchObject([
      {
        amount: 2000,
        phone: '+243991234567',
        flags: expect.arrayContaining([expect.stringContaining('déjà payé')]),
      },
    ])
    const [duplicate, uncovered] = await desk.oldSite.withdrawals.query()
    expect([duplicate, uncovered]).toMatchObject([
      { balance: 3000, hasTwin: true },
      { hasTwin: false, obstacle: expect.stringContaining('en vérification') },
    ])
    const settle = desk.oldSite.settleWithdrawal
    for (const { id } of [duplicate!, uncovered!])
      expect(await codeOf(settle.mutate({ id, open: true }))).toBe('OLD_WITHDRAWAL_BLOCKED')

    await settle.mutate({ id: duplicate!.id, open: false })
    await desk.oldSite.accept.mutate({ ids: [(await desk.oldSite.held.query()).items[0]!.id] })
    await settle.mutate({ id: uncovered!.id, open: true })

    expect((await desk.dashboard.figures.query()).owed).toEqual({
      wallets: 3000,
      withdrawals: 5000,
      held: 0,
    })
    expect((await (await signInAsOld(app, 'b')).withdrawal.list.query())[0]).toMatchObject({
      amount: 3000,
    })
  })
})

const CONTENT: OldRows = {
  quizzes: [
    {
      question: 'Quel lac borde Goma ?',
      options: ['Kivu', 'Albert'],
      answer: 'Kivu',
      category: 'Géographie',
    },
    {
      question: 'Quel fleuve ?',
      options: '{Congo,"Le Nil, bleu"}',
      answer: 'Congo',
      category: null,
    },
    { question: 'Sans clé ?', options: ['a', 'b'], answer: 'c', category: '' },
  ],
  formations: [
    {
      id: 1,
      title: 'Algèbre',
      description: 'Les bases',
      category: 'Maths',
      features: ['Un', 'Deux'],
    },
  ],
  livres: [{ id: 1, title: 'Roman', description: null, price: '7500 FC', category: 'Lettres' }],
}

test('questions go to practice for good, and the catalogue becomes drafts', async () => {
  const { app, admin, desk } = await openDesk()
  await desk.questions.save.mutate({ ...(CONTENT.quizzes![0] as any), pool: 'prize' })

  const report = await importOldSite(app, admin, exportsOf([oldPlayer('a'), CONTENT]))

  expect(report).toMatchObject({
    questions: 1,
    takenOutOfPrizes: 1,
    drafts: 2,
    skipped: [{ where: 'quizzes_rows.csv, ligne 4' }],
  })
  expect(await app.db.question.findMany({ orderBy: { serial: 'asc' } })).toMatchObject([
    { pool: 'practice', shownInPractice: true },
    { pool: 'practice', options: ['Congo', 'Le Nil, bleu'] },
  ])
  expect(await desk.catalogue.list.query()).toMatchObject([
    { kind: 'book', price: 7500, isPublished: false },
    { kind: 'course', price: 2000, features: ['Un', 'Deux'], isPublished: false },
  ])
})

describe('running it again', () => {
  const crowd = (count: number) =>
    Array.from({ length: count }, (_, n) =>
      oldPlayer(`p${n}`, { balance: 6000, rewards: 1, pending: n % 100 ? [] : [1000, 1000] }),
    )

  test('after a failure half-way, finishes and does nothing twice', async () => {
    const { app, admin, desk } = await openDesk()
    const files = exportsOf([...crowd(260), CONTENT])
    await app.pool.query(
      "ALTER TABLE users ADD CONSTRAINT failing CHECK (email <> 'p255@example.test')",
    )
    await expect(importOldSite(app, admin, files)).rejects.toThrow('Une erreur')
    await app.pool.query('ALTER TABLE users DROP CONSTRAINT failing')
    app.logs.length = 0

    expect(await importOldSite(app, admin, files)).toMatchObject({
      players: 10,
      alreadyImported: 250,
      drafts: 0,
    })
    const counts = await rowCounts(app)
    expect(await importOldSite(app, admin, files)).toMatchObject({ players: 0, totalBalance: 0 })

    expect(await rowCounts(app)).toEqual({
      ...counts,
      audit_log: String(Number(counts.audit_log) + 1),
    })
    expect((await desk.dashboard.figures.query()).owed).toEqual({
      wallets: 1_297_000,
      withdrawals: 3000,
      held: 260_000,
    })
  })

  test('twice at once, brings each player once', async () => {
    const { app, admin } = await openDesk()
    const files = exportsOf([oldPlayer('a', { balance: 5000, rewards: 1 })])
    const run = () => importOldSite(app, admin, files)

    expect(await queueUp(app, 'LOCK old_accounts IN EXCLUSIVE MODE', [run, run])).toEqual([
      'ok',
      'ok',
    ])

    expect((await admin.api.admin.dashboard.figures.query()).owed.wallets).toBe(5000)
  })

  test('with a later export, adds players, completes those cut off, and only reports changes', async () => {
    const { app, admin } = await openDesk()
    const [a, cutOff, left] = ['a', 'cut', 'left'].map((name) =>
      oldPlayer(name, { balance: name === 'left' ? 0 : 5000, rewards: 1 }),
    ) as [OldRows, OldRows, OldRows]
    const first = await importOldSite(app, admin, exportsOf([a, left, { ...cutOff, profiles: [] }]))
    expect(first.cutShort).toMatchObject([{ reason: expect.stringContaining('sans profil : 1') }])
    await (await signInAsOld(app, 'left')).privacy.deleteAccount.mutate({ password: OLD_PASSWORD })
    a.profiles![0]!.wallet_balance = 4800

    const report = await importOldSite(app, admin, exportsOf([a, left, cutOff, oldPlayer('b')]))

    expect(report).toMatchObject({
      players: 1,
      totalBalance: 5000,
      changed: [{ email: 'a@example.test', from: 5000, to: 4800 }],
    })
    for (const name of ['a', 'cut']) {
      const { wallet } = await signInAsOld(app, name)
      expect([
        (await wallet.summary.query()).balance,
        (await wallet.history.query()).items.length,
      ]).toEqual([5000, 2])
    }
    expect(await tablesHolding(app, 'left@')).toEqual([])
  })
})
