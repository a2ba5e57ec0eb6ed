import { createPlayer } from '../../people/account/create-player.ts'
import { createAdmin } from '../../people/auth/create-admin.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { hashPassword, newToken, passwordMatches } from '../../platform/secrets.ts'

export const DEMO = {
  player: 'joueur@example.test',
  admin: 'admin@example.test',
  password: 'demo-champion',
  securityCode: '1234',
}

/** Returns the admin's password, which is the public one only while the server is private. */
export async function seedDemoAccounts(deps: Deps): Promise<string> {
  if ((await deps.db.user.count({ where: { email: DEMO.player } })) === 0) {
    const player = {
      email: DEMO.player,
      firstName: 'Joueur',
      lastName: 'Démo',
      phone: '+243810000001',
      passwordHash: await hashPassword(DEMO.password),
      securityCodeHash: await hashPassword(DEMO.securityCode),
    }
    await inTransaction(deps, (scope) => createPlayer(scope, player))
  }

  const { isExposed, demoAdminPassword } = deps.config
  const password = isExposed ? (demoAdminPassword ?? newToken()) : DEMO.password
  const admin = await deps.db.user.findUnique({ where: { email: DEMO.admin } })
  if (!admin?.isAdmin || !(await passwordMatches(admin.passwordHash, password))) {
    await createAdmin(deps, { email: DEMO.admin, password })
  }
  return password
}
