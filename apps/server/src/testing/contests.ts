import { addQuestions, createPlayer, finishPlay, type Player } from './factories.ts'
import { createTestApp, type TestApp } from './test-app.ts'

/** The weekly contest of the test clock's first week. */
export const SATURDAY = {
  start: '2027-03-06T15:00:00.000Z',
  end: '2027-03-06T15:15:00.000Z',
  afterClose: '2027-03-06T15:15:06.000Z',
}

export async function nextContest(app: TestApp) {
  return (await app.visitor.contest.board.query()).upcoming[0]!
}

/** An app on Monday, with the week's contest open for entry. */
export async function openContest({ questions = 25, env = {} } = {}) {
  const app = await createTestApp(env)
  await addQuestions(app, questions, { pool: 'contest' })
  return { app, contestId: (await nextContest(app)).id }
}

/** A player who had 1.000 FC and has entered. */
export async function createEntrant(
  app: TestApp,
  contestId: string,
  columns: Parameters<typeof createPlayer>[1] = {},
) {
  const player = await createPlayer(app, { balance: 1000, ...columns })
  await player.api.contest.enter.mutate({ contestId })
  return player
}

export async function playContest({ api }: Player, contestId: string, score = 5) {
  return finishPlay(api, await api.contest.start.mutate({ contestId }), score, 'contest')
}

export async function closeContest(app: TestApp) {
  app.clock.set(SATURDAY.afterClose)
  await app.runJobs('contests')
}

export const balancesOf = (players: Player[]) =>
  Promise.all(players.map((player) => player.balance()))
