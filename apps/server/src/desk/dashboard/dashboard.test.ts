import { randomUUID } from 'node:crypto'
import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { addCourse, bearer, declare, openDesk, withdraw } from '../../testing/desk.ts'
import { addQuestions, createAdmin, playQuiz } from '../../testing/factories.ts'

describe('the dashboard', () => {
  test('adds up a known day', async () => {
    const { app, admin, desk, player } = await openDesk({ freeQuizzesLeft: 1 })
    await addQuestions(app, 20)
    await desk.deposits.approve.mutate({ id: await declare(player, 'TRANS1'), amount: 10_000 })
    for (const score of [2, 5, 3, 0]) await playQuiz(player.api, score)
    await player.api.catalogue.buy.mutate({ id: await addCourse(admin), expectedPrice: 3000 })
    const gift = { id: player.id, requestId: randomUUID(), amount: 100, reason: 'Geste' }
    await desk.players.adjustBalance.mutate(gift)
    await player.api.withdrawal.cancel.mutate({ id: await withdraw(player, 7000) })
    const id = await withdraw(player, 4000)
    await desk.withdrawals.claim.mutate({ id })
    await desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' })
    await withdraw(player, 1500)
    await declare(player, 'TRANS2', { amount: 9999 })

    const { days, ...totals } = await desk.dashboard.figures.query()

    expect(days).toHaveLength(30)
    expect(days.at(-1)).toEqual({
      day: '2027-03-01',
      deposits: 10_000,
      payouts: 4000,
      fees: 600,
      prizes: 5000,
      sales: 3000,
      losses: 0,
      providerFees: 0,
      adjustments: 100,
      result: -1400,
      plays: 4,
      wins: 1,
      rightAnswers: 10,
    })
    expect(totals).toEqual({
      owed: { wallets: 6000, withdrawals: 1500, held: 0 },
      breakEvenWinShare: 0.04,
      accuracy: 0.5,
    })
    expect(await desk.dashboard.workload.query()).toMatchObject({ deposits: 1, withdrawals: 1 })
  })

  test('changes day at midnight in Kinshasa', async () => {
    const { app, player } = await openDesk({ balance: 600, freeQuizzesLeft: 0 })
    await addQuestions(app, 15)
    for (const time of ['22:59:59', '23:00:00', '23:30:00']) {
      app.clock.set(`2027-03-01T${time}Z`)
      await playQuiz(player.api, 0)
    }

    const { days } = await (await createAdmin(app)).api.admin.dashboard.figures.query()

    expect(days.slice(-3)).toMatchObject([
      { day: '2027-02-28', fees: 0, plays: 0 },
      { day: '2027-03-01', fees: 200, plays: 1 },
      { day: '2027-03-02', fees: 400, plays: 2 },
    ])
  })
})

describe('the ledger export', () => {
  async function download({ app, admin }: Awaited<ReturnType<typeof openDesk>>) {
    const response = await app.http.request('/api/admin/ledger.csv', { headers: bearer(admin) })
    const text = Buffer.from(await response.arrayBuffer()).toString()
    const options = { bom: true, delimiter: ';', record_delimiter: '\r\n', columns: true }
    return { text, rows: parse(text, options) as unknown as Record<string, string>[] }
  }

  test('opens in French Excel, with no cell that runs as a formula', async () => {
    const opened = await openDesk({ firstName: '=CMD("a";1)', lastName: 'Zoé', balance: 500 })
    const reason = 'Un "mot";\n=1+1'
    const { id } = opened.player
    await opened.desk.players.adjustBalance.mutate({
      id,
      requestId: randomUUID(),
      amount: -200,
      reason,
    })

    const { text, rows } = await download(opened)

    expect(text).toMatch(/^\ufeffÉcriture;Date/)
    expect(rows).toContainEqual(
      expect.objectContaining({
        'Date (Kinshasa)': '01/03/2027 10:00:00',
        Compte: 'Portefeuille',
        Joueur: `'=CMD("a";1) Zoé`,
        'Montant (CDF)': '-200',
        Libellé: `Ajustement : ${reason}`,
      }),
    )
    const cells = rows.flatMap((row) => Object.values(row))
    expect(cells.filter((cell) => /^[=+@]|^-(?!\d+$)/.test(cell))).toEqual([])
  })

  test('names the player of a paid withdrawal and of a loss', async () => {
    const opened = await openDesk({ firstName: 'Grâce', lastName: 'Ilunga' })
    const { desk, player } = opened
    const deposit = await declare(player, 'TRANS1')
    await desk.deposits.approve.mutate({ id: deposit, amount: 4000 })
    const id = await withdraw(player, 4000)
    await desk.withdrawals.claim.mutate({ id })
    await desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' })
    const namesOn = async (type: string) =>
      (await download(opened)).rows
        .filter((row) => row.Type === type)
        .map((row) => `${row.Joueur} ${row['Identifiant du joueur']}`)
    const named = `Grâce Ilunga ${player.id}`

    expect(await namesOn('Retrait payé')).toEqual([named, named])
    await desk.deposits.correct.mutate({ id: deposit, from: 4000, amount: 0, reason: 'Annulé' })
    expect(await namesOn('Dépôt non récupéré')).toEqual([named, named])
  })

  test('holds every entry of a long ledger once, and sums to zero', async () => {
    const opened = await openDesk()
    await opened.app.pool.query(
      `SELECT ledger_post('test:' || n, 'adjustment', 'Test', now(), 'adjustments', 'wallet', $1, n)
       FROM generate_series(1, 1001) n`,
      [opened.player.id],
    )

    const amounts = (await download(opened)).rows.map((row) => Number(row['Montant (CDF)']))

    expect([amounts.length, new Set(amounts).size]).toEqual([2002, 2002])
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(0)
  })
})
