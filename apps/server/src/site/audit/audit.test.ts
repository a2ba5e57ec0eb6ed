import { expect, test } from 'vitest'
import { declare, openDesk } from '../../testing/desk.ts'

test('the log is searched by text, action or target, and paged from the newest', async () => {
  const { desk, player } = await openDesk()
  const id = await declare(player, 'TRANS1')
  await desk.deposits.reject.mutate({ id, reason: 'Faux à 100 %' })
  for (let quizFee = 1; quizFee <= 20; quizFee++) await desk.settings.update.mutate({ quizFee })
  const rejection = [{ action: 'deposit.reject', targetId: id }]

  for (const search of ['trans1', 'deposit.', id, '%'])
    expect((await desk.audit.search.query({ search })).items).toMatchObject(rejection)

  const { items, nextCursor } = await desk.audit.search.query({})
  expect(items[0]?.summary).toContain('19 → 20')
  expect(await desk.audit.search.query({ cursor: nextCursor })).toMatchObject({
    items: rejection,
    nextCursor: null,
  })
})
