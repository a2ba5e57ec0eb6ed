import { HOUR } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { book } from '../../testing/book.ts'
import { addQuestions, createPlayer, playQuiz } from '../../testing/factories.ts'
import { createTestApp, refusalOf } from '../../testing/test-app.ts'

async function playerWithPlays(count: number) {
  const app = await createTestApp()
  await addQuestions(app, 5)
  const player = await createPlayer(app)
  const id = await playQuiz(player.api, 0)
  // Many share a start time, so that pages end among equals.
  await app.pool.query(
    `INSERT INTO plays SELECT (jsonb_populate_record(p, jsonb_build_object(
       'id', gen_random_uuid(), 'fee', n, 'startedAt', p."startedAt" + n / 70 * interval '1 s'))).*
     FROM plays p, generate_series(1, $2::int) n WHERE id = $1`,
    [id, count - 1],
  )
  const download = async () => app.http.request((await player.api.privacy.exportLink.mutate()).path)
  return { app, player, download }
}

test('gives every row of a long history once, in order, as one indented JSON text', async () => {
  const { app, player, download } = await playerWithPlays(300)
  for (let amount = 1; amount <= 120; amount++)
    await book(app.deps, {
      key: `gift:${amount}`,
      type: 'adjustment',
      userId: player.id,
      amount,
      description: 'Deux\nlignes',
    })
  await app.pool.query(
    `INSERT INTO practice_answers (id, "userId", "questionId", "isCorrect", "answeredAt")
     SELECT gen_random_uuid(), $1, id, true, now() FROM questions, generate_series(1, 50)`,
    [player.id],
  )

  const text = await (await download()).text()
  const data = JSON.parse(text)
  expect(text).toBe(JSON.stringify(data, null, 2))
  const distinct = (rows: any[], column: string) => [
    rows.length,
    new Set(rows.map((row) => row[column])).size,
  ]
  expect(distinct(data.plays, 'fee')).toEqual([300, 300])
  expect(distinct(data.ledger_postings, 'id')).toEqual([121, 121])
  expect(distinct(data.practice_answers, 'id')).toEqual([250, 250])
  const starts: string[] = data.plays.map((play: any) => play.startedAt)
  expect(starts).toEqual([...starts].sort())
  expect(data.plays[0].questions).toHaveLength(5)
})

test('reads the plays only as fast as the client takes them', async () => {
  const { app, download } = await playerWithPlays(1000)
  const response = await download()
  await app.db.play.updateMany({ where: { fee: 999 }, data: { fee: 123_456 } })
  expect(await response.text()).toContain('"fee": 123456')
})

test('refuses the link to an eleventh download in an hour, and counts no unused link', async () => {
  const { app, player, download } = await playerWithPlays(1)
  for (let count = 0; count < 10; count++) {
    await player.api.privacy.exportLink.mutate()
    expect(await (await download()).json()).toHaveProperty('plays')
  }
  expect(await refusalOf(player.api.privacy.exportLink.mutate())).toMatchObject({
    appCode: 'TOO_MANY_ATTEMPTS',
    message: expect.stringContaining('Réessayez'),
  })
  app.clock.advance(HOUR)
  expect(await (await download()).json()).toHaveProperty('plays')
})
