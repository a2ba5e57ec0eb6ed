import { createECDH, randomUUID } from 'node:crypto'
import { addQuestions, RIGHT } from './factories.ts'
import { type Api, createTestApp, type TestApp } from './test-app.ts'

export const HANDLE_PASSWORD = 'secret-du-pseudo'

export type Guest = Awaited<ReturnType<typeof createGuest>>

export async function createGuest(app: TestApp, nickname?: string) {
  const { token, userId: id } = await app.visitor.auth.guest.mutate({ nickname })
  return { id, token, api: app.client(token) }
}

export async function createFreeAccount(app: TestApp, handle: string) {
  const guest = await createGuest(app)
  return { ...guest, ...(await guest.api.auth.keep.mutate({ handle, password: HANDLE_PASSWORD })) }
}

export async function openPractice(count = 20, env: Record<string, string> = {}) {
  const app = await createTestApp(env)
  await addQuestions(app, count, { pool: 'practice' })
  return app
}

/** Answers the `count` questions that this player has answered least, and returns what was sent. */
export async function practise(
  { api }: { api: Api },
  count: number,
  { answer = RIGHT, ageMs = 0 } = {},
) {
  const { questions } = await api.practice.pack.query({ category: 'Biologie', size: count })
  const answers = questions.map(({ id }) => ({ id: randomUUID(), questionId: id, answer, ageMs }))
  await api.practice.record.mutate({ answers })
  return answers
}

export async function finishChallenge({ api }: { api: Api }, answer = RIGHT) {
  const { day, questions } = await api.practice.challenge.query()
  for (const [index, { options }] of questions.entries())
    await api.practice.answerChallenge.mutate({
      day,
      position: index + 1,
      choice: options.indexOf(answer),
    })
}

export const progressOf = ({ api }: { api: Api }) => api.progress.summary.query()
export const xpOf = async (player: { api: Api }) => (await progressOf(player)).xp
export const inboxOf = async ({ api }: { api: Api }) =>
  (await api.inbox.list.query()).items.map(({ title }) => title)

/** A browser's side of Web Push. */
export function newBrowser(endpoint = `https://fcm.googleapis.com/fcm/send/${randomUUID()}`) {
  const curve = createECDH('prime256v1')
  const p256dh = curve.generateKeys('base64url')
  const auth = Buffer.from(randomUUID()).subarray(0, 16).toString('base64url')
  return { curve, subscription: { endpoint, keys: { p256dh, auth } } }
}
