import { AppError } from '@champion/shared/errors'
import { findToken, issueToken, ownerOf, spendToken } from '../../people/account/link-token.ts'
import { accountName, fullName } from '../../people/account/names.ts'
import { assertNotOnHold, checkSecurityCode } from '../../people/account/security-code.ts'
import { type Credentials, verifyCredentials } from '../../people/auth/sign-in.ts'
import { beginSignup, limitMails } from '../../people/auth/sign-up.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { assertMergeable, mergeAccounts } from './merge-accounts.ts'
import { takeProgress } from './take-progress.ts'

/** The code of the account that is signed in, where it has one. */
interface OwnCode {
  securityCode?: string
}

type BothProofs = OwnCode & Credentials & { webSecurityCode?: string }

interface NamedAccount {
  name: string
  email: string | null
  balance: number
}

/** The two accounts that a merge would join. */
export interface MergePreview {
  web: NamedAccount
  telegram: NamedAccount
  /** The website's side is a guest or a free account: only its progress comes over. */
  isProgressOnly?: true
}

function assertFromTelegram(actor: Actor): void {
  if (actor.via !== 'telegram') throw new AppError('TELEGRAM_SIGN_IN_REQUIRED')
}

async function proveTelegramSide(
  deps: Deps,
  actor: Actor,
  { securityCode }: OwnCode,
): Promise<void> {
  assertFromTelegram(actor)
  await checkSecurityCode(deps, actor.userId, securityCode, 'telegram')
}

/** Returns the web account's id. */
async function proveBothSides(
  deps: Deps,
  actor: Actor,
  address: string,
  input: BothProofs,
): Promise<string> {
  await proveTelegramSide(deps, actor, input)
  const { id } = await verifyCredentials(deps, address, { ...input, login: input.email })
  await checkSecurityCode(deps, id, input.webSecurityCode, 'web')
  return id
}

function named(player: User): NamedAccount {
  return {
    name: accountName(player),
    email: player.email,
    balance: player.balance,
  }
}

async function previewMerge(scope: Scope, webId: string, { userId }: Actor): Promise<MergePreview> {
  const web = await scope.db.user.findUniqueOrThrow({ where: { id: webId } })
  const telegram = await scope.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (!web.isFreeSide) await assertMergeable(scope, web, telegram)
  return {
    web: named(web),
    telegram: named(telegram),
    ...(web.isFreeSide && { isProgressOnly: true }),
  }
}

/** From the website: a link into the bot, which carries the proof of the web side. */
export async function startTelegramLink(
  deps: Deps,
  { userId }: Actor,
  { securityCode }: OwnCode,
): Promise<{ url: string }> {
  const player = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (player.isAdmin) throw new AppError('ADMIN_ACCOUNT')
  if (player.telegramId) throw new AppError('ALREADY_LINKED')
  await checkSecurityCode(deps, userId, securityCode)
  const bot = await deps.telegram?.me().catch(() => undefined)
  if (!bot) throw new AppError('TELEGRAM_UNAVAILABLE')
  return {
    url: `https://t.me/${bot.username}?start=lier_${await issueToken(deps, 'linkTelegram', { userId })}`,
  }
}

/** Whose link this is. */
export async function describeLink(
  scope: Scope,
  token: string,
): Promise<{ name: string; email: string | null }> {
  const id = ownerOf(await findToken(scope, 'linkTelegram', token))
  const player = await scope.db.user.findUniqueOrThrow({ where: { id } })
  return { name: fullName(player), email: player.email }
}

/** Shown before confirming: the link may be a stranger's, and the open Telegram a brother's. */
export async function previewTelegramLink(
  scope: Scope,
  actor: Actor,
  token: string,
): Promise<MergePreview> {
  assertFromTelegram(actor)
  return previewMerge(scope, ownerOf(await findToken(scope, 'linkTelegram', token)), actor)
}

export async function confirmTelegramLink(
  deps: Deps,
  actor: Actor,
  input: OwnCode & { token: string },
): Promise<void> {
  await proveTelegramSide(deps, actor, input)
  await inTransaction(deps, async (scope) => {
    const webId = ownerOf(await findToken(scope, 'linkTelegram', input.token))
    const { isFreeSide } = await scope.db.user.findUniqueOrThrow({ where: { id: webId } })
    if (isFreeSide) return takeProgress(scope, webId, actor.userId)
    // The merge comes first, as it takes the two players' locks in their proper order.
    await mergeAccounts(scope, webId, actor.userId)
    await spendToken(scope, 'linkTelegram', input.token)
  })
}

export async function previewWebAccount(
  deps: Deps,
  actor: Actor,
  address: string,
  input: BothProofs,
): Promise<MergePreview> {
  return previewMerge(deps, await proveBothSides(deps, actor, address, input), actor)
}

/** From Telegram, for someone who already has a web account. */
export async function linkWebAccount(
  deps: Deps,
  actor: Actor,
  address: string,
  input: BothProofs,
): Promise<void> {
  const webId = await proveBothSides(deps, actor, address, input)
  await inTransaction(deps, (scope) => mergeAccounts(scope, webId, actor.userId))
}

/** From Telegram, for someone who has none: the address is theirs once they open the mail. */
export async function addEmail(
  deps: Deps,
  actor: Actor,
  address: string,
  input: OwnCode & Credentials,
): Promise<void> {
  await proveTelegramSide(deps, actor, input)
  const player = await deps.db.user.findUniqueOrThrow({ where: { id: actor.userId } })
  if (player.email) throw new AppError('ALREADY_LINKED')
  assertNotOnHold(player, deps.clock.now())
  await limitMails(deps, address, input.email)
  const { id: userId, firstName, lastName } = player
  await beginSignup(deps, input.password, {
    userId,
    firstName,
    lastName,
    email: input.email,
  })
}
