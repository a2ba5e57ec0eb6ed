import { MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { appRouter } from '../../router.ts'
import { closeContest, createEntrant, openContest, SATURDAY } from '../../testing/contests.ts'
import { createPlayer, rightChoice, wrongChoice } from '../../testing/factories.ts'
import { refusalOf } from '../../testing/test-app.ts'

const QUERIES = Object.entries<any>(appRouter._def.procedures)
  .filter(([, procedure]) => procedure._def.type === 'query')
  .map(([path]) => path)

/** Blanks what differs between any two databases: ids, keys, avatars, serial numbers and shuffled options. */
const comparable = (text: string) =>
  text
    .replaceAll(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'ID')
    .replaceAll(/"(id|serial|nextCursor)": ?"?\d+"?/g, 'SERIAL')
    .replaceAll(/^"?\d+"?(?=[;,])/gm, 'SERIAL')
    .replaceAll(/"(avatar|publicKey)": ?"?[\w-]+"?/g, 'DRAWN')
    .replaceAll(/Question contest \d+/g, 'QUESTION')

/** All that the entrant, an admin and a visitor can read, before the close and after it. */
async function observe(choose: typeof rightChoice) {
  const { app, contestId } = await openContest()
  const entrant = await createEntrant(app, contestId, { email: 'grace@example.test' })
  app.clock.set(SATURDAY.start)
  const admin = await createPlayer(app, { isAdmin: true, via: 'admin', email: 'a@example.test' })
  const { api } = entrant

  const { playId, question: first } = await api.contest.start.mutate({ contestId })
  const replies = []
  for (let question: typeof first | null = first; question;) {
    const answer = { playId, position: question.position, choice: choose(question) }
    const reply: { next: typeof first | null } = await api.contest.answer.mutate(answer)
    replies.push({ ...reply, next: reply.next && { ...reply.next, options: [] } })
    question = reply.next
  }

  async function readEverything() {
    await app.runJobs()
    const input = { playId, id: entrant.id, category: 'Biologie', kind: 'course', search: '' }
    const query = `?input=${encodeURIComponent(JSON.stringify(input))}`
    const paths = [
      ...QUERIES.map((name) => [name, `/trpc/${name}${query}`]),
      ['export', (await api.privacy.exportLink.mutate()).path],
      ['ledger.csv', '/api/admin/ledger.csv'],
    ] as [string, string][]
    const seen: Record<string, string> = {}
    for (const [name, path] of paths) {
      const { token } = /^admin\.|\.csv$/.test(name) ? admin : entrant
      const reply = await app.http.request(path, { headers: { Authorization: `Bearer ${token}` } })
      seen[name] = comparable(`${reply.status} ${await reply.text()}`)
    }
    seen.visitor = comparable(JSON.stringify(await app.visitor.contest.board.query()))
    seen.mails = JSON.stringify(await app.mailsTo(entrant.email))
    return seen
  }

  app.clock.advance(14 * MINUTE)
  const before = await readEverything()
  const refusals = [
    await refusalOf(api.reports.send.mutate({ playId, position: 1, comment: 'Un doute' })),
    await refusalOf(api.quiz.answer.mutate({ playId, position: 1, choice: 0 })),
    await refusalOf(api.contest.start.mutate({ contestId })),
  ]
  await closeContest(app)
  return {
    before: { ...before, refusals, replies: comparable(JSON.stringify(replies)) },
    after: await readEverything(),
  }
}

test('before the close, nothing that anyone can read tells a 5/5 from a 0/5', async () => {
  const perfect = await observe(rightChoice)
  const hopeless = await observe(wrongChoice)

  expect(perfect.before).toEqual(hopeless.before)
  const readByPlayers = Object.entries(perfect.before).filter(
    ([name]) => !name.startsWith('admin.'),
  )
  expect(JSON.stringify(readByPlayers)).not.toContain('Juste')

  // The same readings do tell them apart afterwards, so they were not all refusals.
  const telling = Object.keys(perfect.after).filter(
    (name) => perfect.after[name] !== hopeless.after[name],
  )
  expect(telling).toEqual(
    expect.arrayContaining([
      'ranking.list',
      'statistics.mine',
      'wallet.history',
      'limits.get',
      'contest.review',
      'contest.board',
      'admin.contests.list',
      'admin.players.get',
      'export',
      'ledger.csv',
      'visitor',
      'mails',
    ]),
  )
})
