import { AppError } from '@champion/shared/errors'
import { ageOn, dayOf } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { assertFullAccount } from '../../transport/caller.ts'
import { dropQueuedNews } from '../inbox/notify.ts'
import { lockOtherSpellings, tightenMailbox } from './mailbox.ts'
import { faceOf, fullName, ifVisible, NAMELESS, publicName } from './names.ts'
import { assertNicknameUsable } from './nickname.ts'
import { stakeBar, stricterStanding } from './standing.ts'
import { WHY_NO_TRIALS } from './trials.ts'

type Details = Pick<
  User,
  | 'firstName'
  | 'lastName'
  | 'nickname'
  | 'phone'
  | 'wantsBotNews'
  | 'wantsDailyReminder'
  | 'avatar'
  | 'schoolLevel'
  | 'schoolOption'
  | 'wasAskedLevel'
>

export interface Profile
  extends
    Details,
    Pick<User, 'id' | 'email' | 'birthDate' | 'handle' | 'province' | 'provenPhone'> {
  kind: 'guest' | 'free' | 'full'
  avatar: number
  school: { id: string; name: string } | null
  /** False for the free side, a known minor and a self-excluded player: no screen offers them one. */
  mayStake: boolean
  fullName: string
  publicName: string
  hasTelegram: boolean
  /** For links that lead back into the Mini App. */
  botUsername: string | null
  hasPassword: boolean
  hasSecurityCode: boolean
  isSuspended: boolean
  /** Why this account got no trials, if that is so. */
  trialsNotice: string | null
  isAdmin: boolean
  /** The accounts merged into this one, whose unsent work may wait on a phone. */
  mergedIds: string[]
}

export async function readProfile(scope: Scope, actor: Actor): Promise<Profile> {
  const { db, telegram, clock } = scope
  const player = await db.user.findUniqueOrThrow({
    where: { id: actor.userId },
    include: { merged: { select: { id: true } }, school: { select: { id: true, name: true } } },
  })
  const { id, email, birthDate, firstName, lastName, nickname, phone } = player
  const { isFreeSide, handle, schoolLevel, schoolOption, wasAskedLevel, province, school } = player
  return {
    kind: isFreeSide ? (handle ? 'free' : 'guest') : 'full',
    handle,
    avatar: faceOf(player).avatar,
    schoolLevel,
    schoolOption,
    wasAskedLevel,
    province,
    school,
    mayStake: !isFreeSide && !stakeBar(player, await readSettings(scope), clock.now()),
    id,
    email,
    birthDate,
    firstName: ifVisible(firstName) ?? NAMELESS,
    lastName,
    nickname: ifVisible(nickname),
    phone,
    wantsBotNews: player.wantsBotNews,
    wantsDailyReminder: player.wantsDailyReminder,
    fullName: fullName(player) || (email ?? NAMELESS),
    publicName: publicName(player),
    hasTelegram: player.telegramId !== null,
    botUsername: telegram?.knownUsername() ?? null,
    provenPhone: player.provenPhone,
    hasPassword: player.passwordHash !== null,
    hasSecurityCode: player.securityCodeHash !== null,
    isSuspended: player.suspendedAt !== null,
    trialsNotice: player.trialsWithheld && WHY_NO_TRIALS[player.trialsWithheld],
    isAdmin: actor.via === 'admin',
    mergedIds: player.merged.map((account) => account.id),
  }
}

export function updateProfile(deps: Deps, actor: Actor, details: Partial<Details>): Promise<void> {
  // The free side is told nothing of who a pupil really is.
  if (details.firstName ?? details.lastName ?? details.phone) assertFullAccount(actor)
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, actor.userId)
    if (details.nickname) await assertNicknameUsable(scope, player, details.nickname)
    if (details.wantsBotNews === false) await dropQueuedNews(scope, player.id)
    const reminderAskedAt = details.wantsDailyReminder ? scope.clock.now() : undefined
    await scope.db.user.update({ where: { id: player.id }, data: { ...details, reminderAskedAt } })
  })
}

export function assertPlausibleBirthDate(birthDate: string, now: Date): void {
  const age = ageOn(dayOf(now), birthDate)
  if (age < 4 || age > 120) {
    throw new AppError('INVALID_INPUT', {
      cause: 'Cette date de naissance semble erronée. Vérifiez l’année.',
    })
  }
}

/** Declaring the same date again is a harmless retry. A mailbox has one age, the youngest given. */
export function declareBirthDate(deps: Deps, { userId }: Actor, declared: string): Promise<void> {
  assertPlausibleBirthDate(declared, deps.clock.now())
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    if (player.birthDate === declared) return
    if (player.birthDate) throw new AppError('BIRTH_DATE_ALREADY_SET')
    const others = await lockOtherSpellings(scope, player)
    const { birthDate } = stricterStanding(player, { birthDate: declared }, ...others)
    await scope.db.user.update({ where: { id: userId }, data: { birthDate } })
    await tightenMailbox(scope, player, { birthDate })
  })
}
