import { mailedToken } from './accounts.ts'
import { PASSWORD, type Player } from './factories.ts'
import type { TestApp } from './test-app.ts'

export const HELPER = { name: 'Chantal', role: 'cashier' } as const

let serial = 0

/** Invited by an owner, and signed in from the mailed link. */
export async function createHelper(
  app: TestApp,
  owner: Player,
  terms: { role?: 'cashier' | 'editor'; dailyCap?: number; telegramId?: string } = {},
) {
  const email = `aide${++serial}@example.test`
  const { id } = await owner.api.admin.team.invite.mutate({ ...HELPER, ...terms, email })
  const { token, userId } = await app.visitor.invitation.accept.mutate({
    token: await mailedToken(app, email),
    password: PASSWORD,
  })
  return { id, userId, email, token, desk: app.client(token).admin }
}
