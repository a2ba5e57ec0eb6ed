import { expect, test } from 'vitest'
import { isPostgres } from '../../testing/database.ts'
import { createPlayer, rightChoice, startPlay, wrongChoice } from '../../testing/factories.ts'
import { openQuiz } from '../../testing/plays.ts'

async function startCrowd() {
  const { app } = await openQuiz()
  const crowd = []
  while (crowd.length < 4) {
    const player = await createPlayer(app)
    const { playId, question } = await startPlay(player.api)
    const answer = async (choose: typeof rightChoice, api = player.api) =>
      (await api.quiz.answer.mutate({ playId, position: 1, choice: choose(question) })).verdict
    const stored = async () => (await app.db.play.findUnique({ where: { id: playId } }))!.answers
    crowd.push({ token: player.token, playId, answer, stored })
  }
  return { app, crowd }
}

test('a crowd’s answers share a statement, which keeps an answer that came before it', async () => {
  const { app, crowd } = await startCrowd()
  const { timed } = app.deps
  const first = crowd[0]!
  let saves = 0
  app.deps.timed = async (statement) => {
    if (statement.text.includes('SET answers = given.answers') && ++saves === 1)
      await first.answer(rightChoice, app.viaAnotherServer(first.token))
    return timed(statement)
  }

  const verdicts = await Promise.all(crowd.map(({ answer }) => answer(wrongChoice)))

  expect(saves).toBe(1)
  expect(verdicts).toEqual(['correct', 'wrong', 'wrong', 'wrong'])
  expect(await Promise.all(crowd.map(({ stored }) => stored()))).toMatchObject(
    verdicts.map((verdict) => [{ verdict }]),
  )
})

test.runIf(isPostgres)('a locked play holds up no answer but its own', async () => {
  const { app, crowd } = await startCrowd()
  const holder = await app.pool.connect()
  await holder.query(`BEGIN; SELECT FROM plays WHERE id = '${crowd[0]!.playId}' FOR UPDATE`)
  const [held, ...others] = crowd.map(({ answer }) => answer(rightChoice))
  try {
    expect(await Promise.all(others)).toEqual(['correct', 'correct', 'correct'])
  } finally {
    await holder.query('ROLLBACK')
    holder.release()
  }
  expect(await held).toBe('correct')
  expect(await crowd[0]!.stored()).toHaveLength(1)
})
