import { describe, expect, test } from 'vitest'
import { parseConfig } from '../../platform/config.ts'
import { logIn } from '../../testing/accounts.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { seedDemoAccounts } from './demo-accounts.ts'

const ADMIN = 'admin@example.test'
const KNOWN_PASSWORD = 'demo-champion'

describe('the demo accounts', () => {
  test('are made once, and a restart signs nobody out', async () => {
    const app = await createTestApp()
    await seedDemoAccounts(app.deps)
    const admin = app.client((await logIn(app, ADMIN, KNOWN_PASSWORD)).token)
    await seedDemoAccounts(app.deps)

    expect(await admin.account.me.query()).toMatchObject({ isAdmin: true })
    expect(await logIn(app, 'joueur@example.test', KNOWN_PASSWORD)).toHaveProperty('token')
    expect(await app.db.user.count()).toBe(2)
  })

  test.each([
    [{ HOST: '0.0.0.0' }, /^[\w-]{32}$/],
    [{ PUBLIC_URL: 'https://quiz.example.test' }, /^[\w-]{32}$/],
    [{ HOST: '0.0.0.0', DEMO_ADMIN_PASSWORD: 'choisi-par-moi' }, /^choisi-par-moi$/],
  ])('lose the known admin password and its sign-ins with %j', async (env, expected) => {
    const app = await createTestApp()
    await seedDemoAccounts(app.deps)
    const earlier = app.client((await logIn(app, ADMIN, KNOWN_PASSWORD)).token)
    const password = await seedDemoAccounts({ ...app.deps, config: parseConfig(env) })

    expect(password).toMatch(expected)
    expect(await logIn(app, ADMIN, password)).toHaveProperty('token')
    expect(await codeOf(logIn(app, ADMIN, KNOWN_PASSWORD))).toBe('INVALID_CREDENTIALS')
    expect(await codeOf(earlier.account.me.query())).toBe('SIGN_IN_REQUIRED')
  })
})
