import { expect, test } from 'vitest'
import { JOBS } from '../../jobs.ts'
import { isPostgres } from '../../testing/database.ts'
import { createPlayer } from '../../testing/factories.ts'
import { analyzeOnly, rowsRead } from '../../testing/query-cost.ts'
import { createTestApp } from '../../testing/test-app.ts'

test.runIf(isPostgres)('counting reads a contest’s waiting plays once, not once each', async () => {
  const app = await createTestApp()
  const { id } = await createPlayer(app)
  const addPlays = (count: number, keysShown: string, isTallied: boolean) =>
    app.pool.query(
      `INSERT INTO plays (id, "userId", kind, status, questions, "questionStartsAt", "startedAt", "endedAt",
         fee, prize, "isRanked", "keysShown", "isTallied")
       SELECT gen_random_uuid(), $1, 'contest', 'finished', '[]', $2, $2, $2, 0, 0, false, $3, $4
       FROM generate_series(1, ${count})`,
      [id, app.clock.now(), keysShown, isTallied],
    )
  await analyzeOnly(app, 'plays', () => addPlays(5000, 'atEnd', true))
  await addPlays(2000, 'withheld', false)
  await addPlays(10, 'atEnd', false)

  const job = JOBS.find(({ name }) => name === 'tallies')!
  expect(await rowsRead(app, 'plays', (deps) => job.run(deps))).toBeLessThan(10_000)
  expect(await app.db.play.count({ where: { isTallied: false } })).toBe(2000)
})
