import { expect, test } from 'vitest'
import { rightChoice, startPlay } from '../../testing/factories.ts'
import { answerRight, movesOf, openQuiz, PAYING, warmPool } from '../../testing/plays.ts'
import type { TestApp } from '../../testing/test-app.ts'

// One server takes a player's calls in turn, so each of these goes to a server of its own.
const atOnce = <Reply>(count: number, call: (index: number) => Promise<Reply>) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(index)))

/** No answer is saved until `count` of them have found the question open. */
function holdAnswersUntil({ deps }: TestApp, count: number) {
  const { timed } = deps
  const waiting: (() => void)[] = []
  deps.timed = async (statement) => {
    if (statement.text.includes('UPDATE plays')) {
      await new Promise<void>((resolve) => {
        if (waiting.push(resolve) === count) for (const release of waiting) release()
      })
    }
    return timed(statement)
  }
}

test('with 200 FC, 20 starts at once give one play and a balance of 0', async () => {
  const { app, api, player } = await openQuiz({ ...PAYING, balance: 200 })
  await warmPool(app)
  const plays = await atOnce(20, () => startPlay(app.viaAnotherServer(player.token)))

  expect(new Set(plays.map(({ playId }) => playId)).size).toBe(1)
  expect(await movesOf(api)).toEqual(['fee -200'])
  expect(await player.balance()).toBe(0)
})

test('tabs that start at once on the last five questions share one play and one trial', async () => {
  const { app, api, player } = await openQuiz({}, { questions: 5 })
  await warmPool(app)
  const plays = await atOnce(10, () => startPlay(app.viaAnotherServer(player.token)))

  expect(plays).toEqual(Array(10).fill(plays[0]))
  expect((await api.wallet.summary.query()).freeQuizzesLeft).toBe(9)
})

test('the fifth answer sent many times at once pays one reward', async () => {
  const { app, api, player } = await openQuiz()
  const { playId, question } = await answerRight(api, await startPlay(api), 4)
  holdAnswersUntil(app, 10)
  const replies = await atOnce(10, () =>
    app
      .viaAnotherServer(player.token)
      .quiz.answer.mutate({ playId, position: 5, choice: rightChoice(question) }),
  )

  for (const { result } of replies) expect(result).toMatchObject({ score: 5, reward: 5000 })
  expect(await movesOf(api)).toEqual(['fee 0', 'reward 5000'])
  expect((await api.ranking.list.query()).me?.points).toBe(5)
})

test('every option sent at once counts as one answer', async () => {
  const { app, api, player } = await openQuiz()
  const { playId } = await startPlay(api)
  holdAnswersUntil(app, 4)

  // Each with its own way to the database, or they would be saved by one statement.
  const replies = await atOnce(4, (choice) =>
    app
      .viaAnotherServer(player.token, { timed: (statement) => app.deps.timed(statement) })
      .quiz.answer.mutate({ playId, position: 1, choice }),
  )
  expect(replies).toEqual(Array(4).fill(replies[0]))
})
