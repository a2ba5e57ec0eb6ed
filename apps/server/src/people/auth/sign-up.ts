import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Prisma, Signup } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { type Notice, noticeMail } from '../../platform/outbox/notice.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { hashPassword, passwordMatches } from '../../platform/secrets.ts'
import { createPlayer } from '../account/create-player.ts'
import { inherit } from '../account/inherit.ts'
import { findToken, issueToken } from '../account/link-token.ts'
import { notify } from '../inbox/notify.ts'
import { MAILS_PER_ADDRESS, MAILS_PER_RECIPIENT } from './auth.limits.ts'

export interface Registration {
  firstName: string
  lastName: string
  phone: string
  email: string
  password: string
  securityCode: string
}

const ALREADY_REGISTERED: Notice = {
  title: 'Vous avez déjà un compte Champion Quiz',
  text: 'Bonjour,\n\nQuelqu’un vient de demander un compte avec votre adresse, qui en a déjà un. Si c’était vous, connectez-vous ou choisissez un nouveau mot de passe. Sinon, ignorez ce message.',
  link: { label: 'Se connecter', path: '/login' },
}

const SEVERAL_SIGNUPS: Notice = {
  title: 'Recommencez votre inscription',
  text: 'Bonjour,\n\nPlusieurs inscriptions attendent pour votre adresse, et nous ne savons pas laquelle est la vôtre. Remplissez de nouveau le formulaire, puis ouvrez le lien que vous recevrez aussitôt.',
  link: { label: 'Créer mon compte', path: '/register' },
}

export async function limitMails(deps: Deps, address: string, email: string): Promise<void> {
  await enforceLimit(deps, MAILS_PER_ADDRESS, address)
  await enforceLimit(deps, MAILS_PER_RECIPIENT, email)
}

export function latestSignup({ db }: Scope, email: string): Promise<Signup | null> {
  return db.signup.findFirst({ where: { email }, orderBy: { serial: 'desc' } })
}

/** The mail quotes nothing that was typed, so that the form cannot be used to write to strangers. */
async function mailConfirmation(scope: Scope, signup: Signup): Promise<void> {
  if (await scope.db.user.count({ where: { email: signup.email } })) {
    return enqueue(scope, noticeMail(scope, signup.email, ALREADY_REGISTERED))
  }
  const token = await issueToken(scope, 'confirmEmail', { signupId: signup.id })
  const purpose = signup.userId
    ? 'Un compte Telegram demande à utiliser cette adresse sur Champion Quiz.'
    : 'Bienvenue sur Champion Quiz ! Il ne reste qu’à confirmer votre adresse.'
  await enqueue(
    scope,
    noticeMail(scope, signup.email, {
      title: 'Confirmez votre adresse e-mail',
      text: `Bonjour,\n\n${purpose} Le lien est valable 48 heures. Si vous n’avez rien demandé, ignorez ce message.`,
      link: { label: 'Confirmer mon adresse', path: `/confirmer-email?token=${token}` },
    }),
  )
}

/** With sign-ups by several people, the latest may be a stranger's, who would keep the wallet. */
export async function mailConfirmationAgain(scope: Scope, email: string): Promise<void> {
  const signup = await latestSignup(scope, email)
  if (!signup) return
  const others = { email, passwordHash: { not: signup.passwordHash } }
  const isContested =
    (await scope.db.signup.count({ where: others })) > 0 &&
    (await scope.db.user.count({ where: { email } })) === 0
  await (isContested
    ? enqueue(scope, noticeMail(scope, email, SEVERAL_SIGNUPS))
    : mailConfirmation(scope, signup))
}

/** One person's repeated sign-ups share one hash, which tells them from a stranger's. */
async function hashForSignup(deps: Deps, email: string, password: string): Promise<string> {
  const earlier = (await latestSignup(deps, email))?.passwordHash
  // Both always run, so that the time taken reveals nothing.
  const [isSame, fresh] = await Promise.all([
    passwordMatches(earlier, password),
    hashPassword(password),
  ])
  return isSame && earlier ? earlier : fresh
}

/**
 * The account is made only at confirmation, from the sign-up whose link was opened, so nobody can
 * reserve another's address. A sign-up is stored for a registered address too: signing in with it
 * then behaves the same in both cases, and reveals nothing.
 */
export async function beginSignup(
  deps: Deps,
  password: string,
  details: Omit<Prisma.SignupCreateManyInput, 'createdAt' | 'passwordHash'>,
): Promise<void> {
  const passwordHash = await hashForSignup(deps, details.email, password)
  await inTransaction(deps, async (scope) => {
    const signup = await scope.db.signup.create({
      data: { ...details, passwordHash, createdAt: scope.clock.now() },
    })
    await mailConfirmation(scope, signup)
  })
}

export async function register(
  deps: Deps,
  address: string,
  registration: Registration,
): Promise<void> {
  const { password, securityCode, ...identity } = registration
  await limitMails(deps, address, identity.email)
  const securityCodeHash = await hashPassword(securityCode)
  await beginSignup(deps, password, { ...identity, securityCodeHash })
}

export async function resendConfirmation(
  deps: Deps,
  address: string,
  email: string,
): Promise<void> {
  await limitMails(deps, address, email)
  await inTransaction(deps, (scope) => mailConfirmationAgain(scope, email))
}

async function attachEmail(
  scope: Tx,
  userId: string,
  { email, passwordHash }: Signup,
): Promise<void> {
  const player = await lockPlayer(scope, userId)
  if (player.email === email) return
  if (player.email) throw new AppError('LINK_INVALID')
  await scope.db.user.update({ where: { id: userId }, data: { email, passwordHash } })
  await inherit(scope, player, { email })
  await notify(scope, userId, {
    title: 'Adresse e-mail ajoutée',
    text: `L’adresse ${email} permet maintenant d’ouvrir votre compte sur le site. Si ce n’était pas vous, contactez-nous sans attendre.`,
  })
}

/** Opening the link twice is fine: phones reload pages, and 3G loses replies. */
export function confirmEmail(deps: Deps, token: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { signupId } = await findToken(scope, 'confirmEmail', token)
    const signup = signupId && (await scope.db.signup.findUnique({ where: { id: signupId } }))
    if (!signup) throw new AppError('LINK_INVALID')
    const { email, firstName, lastName, phone, passwordHash, securityCodeHash } = signup

    // There is no player to lock yet, so confirmations of one address wait on the address itself.
    await scope.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${email}, 0))`
    const holder = await scope.db.user.findUnique({ where: { email } })
    if (holder) {
      if (holder.passwordHash !== passwordHash) throw new AppError('LINK_INVALID')
      return
    }
    if (signup.userId) await attachEmail(scope, signup.userId, signup)
    else
      await createPlayer(scope, {
        email,
        firstName,
        lastName,
        phone,
        passwordHash,
        securityCodeHash,
      })
    await scope.db.signup.deleteMany({ where: { email, id: { not: signup.id } } })
  })
}
