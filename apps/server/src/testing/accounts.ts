import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { issueToken } from '../people/account/link-token.ts'
import { createPlayer, PASSWORD, PHONE, type Player, SECURITY_CODE } from './factories.ts'
import type { Api, TestApp } from './test-app.ts'

export const EMAIL = 'zoe@example.test'

export const registration = (changes: Record<string, string> = {}) => ({
  firstName: 'Zoé',
  lastName: 'Kabila',
  phone: '081 234 5678',
  email: EMAIL,
  password: PASSWORD,
  securityCode: SECURITY_CODE,
  ...changes,
})

/** The token in the last mail with a link that was sent to an address. */
export async function mailedToken(app: TestApp, email = EMAIL) {
  const tokens = (await app.mailsTo(email)).flatMap(
    ({ text }) => /\?token=([\w-]+)/.exec(text)?.[1] ?? [],
  )
  expect(tokens).not.toEqual([])
  return tokens.at(-1)!
}

export const subjectsTo = async (app: TestApp, email: string) =>
  (await app.mailsTo(email)).map(({ subject }) => subject)

export const trialsOf = async (api: Api) => (await api.wallet.summary.query()).freeQuizzesLeft

export const logIn = (app: TestApp, email = EMAIL, password = PASSWORD) =>
  app.visitor.auth.login.mutate({ email, password })

/** Registers, confirms and signs in, as a person would. */
export async function signUp(app: TestApp, changes: Record<string, string> = {}) {
  const details = registration(changes)
  await app.visitor.auth.register.mutate(details)
  await app.visitor.auth.confirmEmail.mutate({ token: await mailedToken(app, details.email) })
  return app.client((await logIn(app, details.email, details.password)).token)
}

/** Signed in from Telegram, with no e-mail, password or security code. */
export const createTelegramPlayer = (
  app: TestApp,
  columns: Parameters<typeof createPlayer>[1] = {},
) =>
  createPlayer(app, {
    email: null,
    passwordHash: null,
    securityCodeHash: null,
    telegramId: '42',
    via: 'telegram',
    ...columns,
  })

export const withdraw = ({ api }: Pick<Player, 'api'>, securityCode = SECURITY_CODE) =>
  api.withdrawal.request.mutate({
    requestId: randomUUID(),
    amount: 1000,
    phone: PHONE,
    securityCode,
  })

/** Merges from Telegram, with the web account's password and code. */
export const linkWeb = (telegram: Player, web: Player, changes: Record<string, string> = {}) =>
  telegram.api.link.webAccount.mutate({
    email: web.email,
    password: PASSWORD,
    webSecurityCode: SECURITY_CODE,
    ...changes,
  })

/** What `link.start` puts in its link to the bot. */
export const linkTokenOf = (app: TestApp, web: Player) =>
  issueToken(app.deps, 'linkTelegram', { userId: web.id })

export async function tableNames({ pool }: TestApp): Promise<string[]> {
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
  return rows.map(({ tablename }) => tablename)
}

/** The tables in which some row holds this text. */
export async function tablesHolding(app: TestApp, text: string) {
  const tables: string[] = []
  for (const table of await tableNames(app)) {
    const query = `SELECT FROM "${table}" t WHERE strpos(t::text, $1) > 0 LIMIT 1`
    if ((await app.pool.query(query, [text])).rowCount) tables.push(table)
  }
  return tables.sort()
}
