import { AppError } from '@champion/shared/errors'
import { ageOn, dayOf } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { fullName, publicName } from './names.ts'

type Details = Pick<
  User,
  'firstName' | 'lastName' | 'nickname' | 'phone' | 'wantsBotNews' | 'wantsDailyReminder'
>

export interface Profile extends Details, Pick<User, 'id' | 'email' | 'birthDate'> {
  fullName: string
  publicName: string
  hasTelegram: boolean
  /** For links that lead back into the Mini App. */
  botUsername: string | null
  hasSecurityCode: boolean
  isSuspended: boolean
  isAdmin: boolean
  /** The accounts merged into this one, whose unsent work may wait on a phone. */
  mergedIds: string[]
}

export async function readProfile({ db, telegram }: Scope, actor: Actor): Promise<Profile> {
  const player = await db.user.findUniqueOrThrow({
    where: { id: actor.userId },
    include: { merged: { select: { id: true } } },
  })
  const { id, email, birthDate, firstName, lastName, nickname, phone } = player
  return {
    id,
    email,
    birthDate,
    firstName,
    lastName,
    nickname,
    phone,
    wantsBotNews: player.wantsBotNews,
    wantsDailyReminder: player.wantsDailyReminder,
    fullName: fullName(player) || (email ?? ''),
    publicName: publicName(player),
    hasTelegram: player.telegramId !== null,
    botUsername: telegram?.knownUsername() ?? null,
    hasSecurityCode: player.securityCodeHash !== null,
    isSuspended: player.suspendedAt !== null,
    isAdmin: actor.via === 'admin',
    mergedIds: player.merged.map((account) => account.id),
  }
}

export async function updateProfile(
  { db }: Scope,
  actor: Actor,
  details: Partial<Details>,
): Promise<void> {
  await db.user.updateMany({ where: { id: actor.userId, closedAt: null }, data: details })
}

export function assertPlausibleBirthDate(birthDate: string, now: Date): void {
  const age = ageOn(dayOf(now), birthDate)
  if (age < 4 || age > 120) {
    throw new AppError('INVALID_INPUT', {
      cause: 'Cette date de naissance semble erronée. Vérifiez l’année.',
    })
  }
}

/** Declaring the same date again is a harmless retry. */
export async function declareBirthDate(
  { db, clock }: Scope,
  actor: Actor,
  birthDate: string,
): Promise<void> {
  assertPlausibleBirthDate(birthDate, clock.now())
  const { count } = await db.user.updateMany({
    where: { id: actor.userId, closedAt: null, OR: [{ birthDate: null }, { birthDate }] },
    data: { birthDate },
  })
  if (count === 0) throw new AppError('BIRTH_DATE_ALREADY_SET')
}
