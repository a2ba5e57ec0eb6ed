import type { Prisma, Signup } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { type Notice, noticeMail } from '../../platform/outbox/notice.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { hashPassword, passwordMatches } from '../../platform/secrets.ts'
import { issueToken } from '../account/link-token.ts'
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
  // Only the sign-up form gives a security code.
  const purpose =
    signup.userId && !signup.securityCodeHash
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
): Promise<Signup> {
  const passwordHash = await hashForSignup(deps, details.email, password)
  return inTransaction(deps, async (scope) => {
    const signup = await scope.db.signup.create({
      data: { ...details, passwordHash, createdAt: scope.clock.now() },
    })
    await mailConfirmation(scope, signup)
    return signup
  })
}

/** With `guestId`, the account will take that progress, and `claim` lets this browser in once it exists. */
export async function register(
  deps: Deps,
  address: string,
  registration: Registration,
  guestId?: string,
): Promise<{ claim: string } | undefined> {
  const { password, securityCode, ...identity } = registration
  await limitMails(deps, address, identity.email)
  const securityCodeHash = await hashPassword(securityCode)
  const { id } = await beginSignup(deps, password, {
    ...identity,
    securityCodeHash,
    userId: guestId,
  })
  return guestId ? { claim: await issueToken(deps, 'claimSignIn', { signupId: id }) } : undefined
}

export async function resendConfirmation(
  deps: Deps,
  address: string,
  email: string,
): Promise<void> {
  await limitMails(deps, address, email)
  await inTransaction(deps, (scope) => mailConfirmationAgain(scope, email))
}
