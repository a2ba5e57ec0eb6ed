import { randomUUID } from 'node:crypto'
import { addMs, HOUR } from '@champion/shared/time'
import type { StatementReport } from '../money/receipts/receipts.routes.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PHONE,
  type Player,
  SECURITY_CODE,
} from './factories.ts'
import { createTestApp, type TestApp } from './test-app.ts'

/** An app with one admin, whose procedures are `desk`, and one player. */
export async function openDesk(player: Parameters<typeof createPlayer>[1] = {}) {
  const app = await createTestApp()
  const admin = await createAdmin(app)
  return { app, admin, desk: admin.api.admin, player: await createPlayer(app, player) }
}

type Declaration = Parameters<Player['api']['wallet']['declareDeposit']['mutate']>[0]

export async function declare(
  { api }: Player,
  transactionId: string,
  details: Partial<Declaration> = {},
) {
  return (await api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId, ...details })).id
}

export async function withdraw(
  { api }: Player,
  amount: number | string,
  details: { requestId?: string; phone?: string; securityCode?: string; isClosing?: boolean } = {},
) {
  const request = { requestId: randomUUID(), phone: PHONE, securityCode: SECURITY_CODE }
  return (await api.withdrawal.request.mutate({ ...request, amount, ...details })).id
}

export const ITEM = { title: 'Algèbre', description: 'Les bases.', category: 'Mathématiques' }

/** A course on sale, with one lesson. */
export async function addCourse({ api }: Player, price = 3000, title = ITEM.title) {
  const { catalogue } = api.admin
  const { id } = await catalogue.create.mutate({ ...ITEM, title, kind: 'course', price })
  await catalogue.saveLesson.mutate({ itemId: id, title: 'Leçon 1', body: 'Texte réservé' })
  await catalogue.setPublished.mutate({ id, isPublished: true })
  return id
}

/** A special contest that runs from one hour from now, for one hour. */
export async function addContest(app: TestApp, { api }: Player, seats?: number) {
  // The week's own contest sets 25 aside too.
  await addQuestions(app, 50, { pool: 'contest' })
  const inHours = (hours: number) => addMs(app.clock.now(), hours * HOUR).toISOString()
  return (
    await api.admin.contests.create.mutate({ startsAt: inHours(1), endsAt: inHours(2), seats })
  ).id
}

export const bearer = ({ token }: { token: string }) => ({ Authorization: `Bearer ${token}` })

export async function upload(
  app: TestApp,
  sender: Player,
  path: string,
  body: string | Uint8Array,
) {
  return app.http.request(path, {
    method: 'POST',
    headers: bearer(sender),
    body: Buffer.from(body),
  })
}

export async function sendStatement(
  app: TestApp,
  admin: Player,
  file: string | Uint8Array,
  query = '',
) {
  const response = await upload(app, admin, `/api/admin/statement${query}`, file)
  if (response.status !== 200) throw new Error(await response.text())
  return (await response.json()) as StatementReport
}

export const approvalsOf = (report: {
  matches: { deposit: { id: string }; status: string; amount?: number }[]
}) =>
  report.matches.flatMap(({ deposit, status, amount }) =>
    status === 'matched' ? [{ id: deposit.id, amount: amount! }] : [],
  )

export async function subjectsTo(app: TestApp, { email }: Player) {
  return (await app.mailsTo(email)).map(({ subject }) => subject)
}

/** Texts hold no-break spaces, which a test should not have to spell. */
export const plain = (text: string | null | undefined) => text?.replace(/[\u00a0\u202f]/g, ' ')
