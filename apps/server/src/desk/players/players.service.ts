import { AppError } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { parsePhone } from '@champion/shared/phone'
import { foldText } from '@champion/shared/text'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { readWinRate, type WinRate } from '../../money/protections/limits.service.ts'
import { readPayoutFlags } from '../../money/risk/risk.service.ts'
import { assertPlausibleBirthDate } from '../../people/account/account.service.ts'
import { correctMailbox } from '../../people/account/mailbox.ts'
import { accountName } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import { Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'

const SHOWN = {
  id: true,
  email: true,
  phone: true,
  provenPhone: true,
  telegramId: true,
  firstName: true,
  lastName: true,
  birthDate: true,
  balance: true,
  freeQuizzesLeft: true,
  suspendedAt: true,
  closedAt: true,
  isAdmin: true,
  isFreeSide: true,
  handle: true,
  nickname: true,
  createdAt: true,
} as const

type Shown = Pick<User, keyof typeof SHOWN>

export interface DeskPlayer extends Shown {
  name: string
}

const MAX_RESULTS = 30
const ACCENTS = '[\u0300-\u036f]'

function toDeskPlayer(user: Shown): DeskPlayer {
  return { ...user, name: accountName(user) }
}

/** Admins type on phones, without accents. */
function idsWithWords(scope: Scope, words: string[]): Promise<string[]> {
  return queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM users, lower(regexp_replace(
      normalize(concat_ws(' ', "firstName", "lastName", nickname, handle, email, "telegramId"), NFD),
      ${ACCENTS}, '', 'g')) AS folded
    WHERE "closedAt" IS NULL
      AND NOT EXISTS (SELECT FROM unnest(${words}::text[]) word WHERE strpos(folded, word) = 0)
    ORDER BY "createdAt" DESC LIMIT ${MAX_RESULTS}`,
  )
}

async function matching(scope: Scope, search: string): Promise<Prisma.UserWhereInput> {
  // Guests would bury everyone else.
  if (search === '') return { isFreeSide: false }
  if (idField.safeParse(search).success) return { id: search }
  const phone = parsePhone(search)
  if (!phone) return { id: { in: await idsWithWords(scope, foldText(search).split(' ')) } }
  return {
    OR: [
      { phone },
      { provenPhone: phone },
      { telegramId: search },
      { withdrawals: { some: { phone } } },
      { deposits: { some: { phone } } },
    ],
  }
}

/** By name, e-mail, Telegram id, or any phone number that they have used. Newest first. */
export async function searchPlayers(scope: Scope, search: string): Promise<DeskPlayer[]> {
  const players = await scope.db.user.findMany({
    select: SHOWN,
    where: { closedAt: null, ...(await matching(scope, search)) },
    orderBy: { createdAt: 'desc' },
    take: MAX_RESULTS,
  })
  return players.map(toDeskPlayer)
}

export async function readDeskPlayer(
  scope: Scope,
  id: string,
): Promise<DeskPlayer & WinRate & { flags: string[] }> {
  const player = await scope.db.user.findUnique({ where: { id }, select: SHOWN })
  if (!player) throw new AppError('NOT_FOUND')
  const flagsOf = await readPayoutFlags(scope, [id])
  return {
    ...toDeskPlayer(player),
    ...(await readWinRate(scope, { userId: id })),
    flags: flagsOf(id).map(({ text }) => text),
  }
}

export function setSuspended(
  deps: Deps,
  admin: Admin,
  input: { id: string; isSuspended: boolean; reason: string },
): Promise<void> {
  const { id, isSuspended, reason } = input
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, id)
    if ((player.suspendedAt !== null) === isSuspended) return
    const data = { suspendedAt: isSuspended ? scope.clock.now() : null }
    await scope.db.user.update({ where: { id }, data })
    await correctMailbox(scope, player, data)
    const title = isSuspended ? 'Compte suspendu' : 'Suspension levée'
    await audit(scope, admin, {
      action: 'player.suspend',
      targetId: id,
      summary: `${title} : ${reason}`,
    })
    const consequence = isSuspended
      ? 'Vous ne pouvez plus jouer, mais votre solde reste le vôtre.'
      : 'Vous pouvez de nouveau jouer.'
    await notify(scope, id, { title, text: `${consequence}\nMotif : ${reason}` })
  })
}

export function correctBirthDate(
  deps: Deps,
  admin: Admin,
  { id, birthDate }: { id: string; birthDate: string },
): Promise<void> {
  assertPlausibleBirthDate(birthDate, deps.clock.now())
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, id)
    await scope.db.user.update({ where: { id }, data: { birthDate } })
    await correctMailbox(scope, player, { birthDate })
    await audit(scope, admin, {
      action: 'player.birthDate',
      targetId: id,
      summary: 'Date de naissance corrigée',
    })
  })
}
