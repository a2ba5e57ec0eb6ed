import { expect, onTestFinished, test } from 'vitest'
import {
  balancesOf,
  createEntrant,
  nextContest,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { createPlayer } from '../../testing/factories.ts'
import { startFakeBotApi } from '../../testing/fake-bot-api.ts'
import { movesOf } from '../../testing/plays.ts'
import { codeOf } from '../../testing/test-app.ts'

test('a whole week runs with nobody at the controls', async () => {
  const telegram = await startFakeBotApi()
  onTestFinished(() => telegram.close())
  const { app, contestId } = await openContest({
    questions: 50,
    env: { ...telegram.env, TELEGRAM_CHANNEL: '@champions' },
  })
  /** Moves the clock, and lets two servers do their work. */
  async function at(instant: string) {
    app.clock.set(instant)
    await Promise.all([app.runJobs('contests'), app.runJobs('contests')])
    await app.runJobs('contests')
    return nextContest(app)
  }
  async function sentTo(chatId: string) {
    const rows = await app.db.outboxMessage.findMany({
      where: { lane: `chat:${chatId}` },
      orderBy: { id: 'asc' },
    })
    return rows.map(({ payload }) => (payload as { html: string }).html)
  }
  const saying = (...texts: string[]) => texts.map((text) => expect.stringContaining(text))

  expect(await at('2027-03-01T09:00:00Z')).toMatchObject({
    phase: 'open',
    startsAt: SATURDAY.start,
    endsAt: SATURDAY.end,
    fee: 1000,
    prize: 10_000,
    seatsLeft: 50,
  })
  const winner = await createEntrant(app, contestId, { telegramId: '101', firstName: '<3' })
  const loser = await createEntrant(app, contestId, { telegramId: '102' })
  await at('2027-03-05T22:59:59Z')
  const absent = await createEntrant(app, contestId, { telegramId: '103', wantsBotNews: false })
  const otherWinner = await createEntrant(app, contestId, { nickname: 'Léopard' })
  const late = await createPlayer(app, { balance: 1000 })
  const enterLate = (id: string) => late.api.contest.enter.mutate({ contestId: id })

  expect((await at('2027-03-05T23:00:00Z')).phase).toBe('entryClosed')
  expect(await codeOf(enterLate(contestId))).toBe('CONTEST_ENTRY_CLOSED')
  await at('2027-03-06T14:00:00Z')
  expect((await at('2027-03-06T14:59:59Z')).phase).toBe('entryClosed')

  expect((await at(SATURDAY.start)).phase).toBe('running')
  await playContest(winner, contestId)
  await playContest(otherWinner, contestId)
  const playId = await playContest(loser, contestId, 4)
  await at('2027-03-06T15:14:59Z')
  const entrants = [winner, otherWinner, loser, absent]
  expect(await balancesOf(entrants)).toEqual([0, 0, 0, 0])

  await at(SATURDAY.afterClose)
  const next = await at('2027-03-07T22:59:59Z')
  expect(await balancesOf(entrants)).toEqual([10_000, 10_000, 0, 1000])
  expect(await movesOf(winner.api)).toEqual(['contest_fee -1000', 'contest_prize 10000'])
  expect((await loser.api.contest.board.query()).past).toMatchObject([
    {
      id: contestId,
      entrants: 4,
      winners: { count: 2, names: ['<3 M.', 'Léopard'] },
      entry: { outcome: 'lost', score: 4, playId },
    },
  ])
  const { questions } = await loser.api.contest.review.query({ playId })
  expect(questions.at(-1)).toMatchObject({ verdict: 'wrong', explanation: 'Voici pourquoi.' })
  expect((await loser.api.ranking.list.query()).me).toEqual({ rank: 3, points: 4 })
  expect((await late.api.practice.pack.query({ category: 'Biologie' })).questions).toHaveLength(25)

  expect(next).toMatchObject({ phase: 'upcoming', startsAt: '2027-03-13T15:00:00.000Z' })
  expect(await codeOf(enterLate(next.id))).toBe('CONTEST_OPENS_MONDAY')
  expect((await at('2027-03-07T23:00:00Z')).phase).toBe('open')
  await enterLate(next.id)
  expect(await movesOf(late.api)).toEqual(['contest_fee -1000'])

  expect(await sentTo('@champions')).toEqual(
    saying('samedi 6 mars', '&lt;3 M., Léopard', 'samedi 13 mars'),
  )
  const reminded = ['à Lubumbashi', 'commence bientôt', 'est en cours']
  expect(await sentTo('101')).toEqual(saying(...reminded, 'Vous avez gagné'))
  expect(await sentTo('102')).toEqual(saying(...reminded, '4/5'))
  expect(await sentTo('103')).toEqual(saying('confirmée', 'remboursée'))
})

test('a late receipt is still sent, and an outdated reminder is not', async () => {
  const telegram = await startFakeBotApi()
  onTestFinished(() => telegram.close())
  const { app, contestId } = await openContest({ env: telegram.env })
  await createEntrant(app, contestId, { telegramId: '101' })

  for (const instant of ['2027-03-06T14:30:00Z', SATURDAY.start]) {
    app.clock.set(instant)
    await app.runJobs('contests')
  }
  for (let turn = 0; turn < 4; turn++) {
    app.clock.advance(2000)
    await app.runJobs('telegram')
  }

  expect(telegram.messagesTo(101).map(({ text }) => text)).toEqual([
    expect.stringContaining('confirmée'),
    expect.stringContaining('est en cours'),
  ])
})
