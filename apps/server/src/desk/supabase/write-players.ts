import { randomUUID } from 'node:crypto'
import { formatCdf } from '@champion/shared/money'
import { parsePhone } from '@champion/shared/phone'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { postAll } from '../../ledger/post.ts'
import { WALLET_LINK } from '../../money/deposits/decide-deposit.ts'
import type { Entry } from '../../ledger/post.ts'
import { openWithdrawal } from '../../money/withdrawals/request-withdrawal.ts'
import { createPlayers } from '../../people/account/create-player.ts'
import { tightenMailbox } from '../../people/account/mailbox.ts'
import { ifVisible, NAMELESS } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import { inBatches } from '../../platform/batches.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Tx } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import type { OldSite, OldUser } from './old-site.ts'
import { lineOf } from './old-values.ts'
import { type Arrival, writtenBalance } from './plan-players.ts'

// The cost is bounded, since anyone can make us check a password against it.
const BCRYPT = /^\$2[aby]\$(0[4-9]|1[0-3])\$[./A-Za-z0-9]{53}$/

type Settled = Arrival & { userId: string; accountId: string }

const isBanned = ({ bannedUntil }: OldUser, now: Date): boolean =>
  (bannedUntil ?? 0) > now.getTime()

function newAccountOf(
  { user, email, profile }: Arrival,
  grant: number,
  now: Date,
): Prisma.UserCreateManyInput & { email: string } {
  const [firstName = '', ...others] = (profile?.name || user.name).split(' ')
  const trials = Math.floor(profile?.trialsLeft ?? user.trialsLeft ?? 0) || 0
  const freeQuizzesLeft = Math.max(0, Math.min(grant, trials))
  return {
    email,
    // Anyone could have typed an address that was never confirmed.
    passwordHash: user.isConfirmed && BCRYPT.test(user.passwordHash) ? user.passwordHash : null,
    firstName: ifVisible(lineOf(firstName, 60)) ?? NAMELESS,
    lastName: lineOf(others.join(' '), 60),
    phone: parsePhone(profile?.phone ?? '') ?? parsePhone(user.phone),
    freeQuizzesLeft,
    trialsUsed: grant - freeQuizzesLeft,
    suspendedAt: isBanned(user, now) ? now : null,
    createdAt: new Date(Math.min(user.createdAt ?? Infinity, now.getTime())),
  }
}

async function openAccounts(scope: Tx, arrivals: Arrival[]): Promise<Settled[]> {
  const { freeQuizzes } = await readSettings(scope)
  const created = await createPlayers(
    scope,
    arrivals
      .filter(({ userId }) => !userId)
      .map((each) => newAccountOf(each, freeQuizzes, scope.clock.now())),
  )
  const idOf = new Map(created.map(({ id, email }) => [email, id]))
  return arrivals.map((arrival) => ({
    ...arrival,
    userId: arrival.userId ?? idOf.get(arrival.email) ?? '',
    accountId: randomUUID(),
  }))
}

function entriesOf({ accountId: id, userId, credited, held }: Settled): Entry[] {
  const about = { subject: { kind: 'old_account', id }, userId } as const
  const entries: Entry[] = [
    {
      ...about,
      key: `opening:${id}`,
      type: 'opening_balance',
      amount: credited,
      description: 'Solde repris de l’ancien site',
    },
    {
      ...about,
      key: `opening-hold:${id}`,
      type: 'opening_hold',
      amount: held,
      description: 'Solde de l’ancien site, en vérification',
    },
  ]
  return entries.filter(({ amount }) => amount > 0)
}

async function writeHistory({ db, clock }: Tx, site: OldSite, players: Settled[]): Promise<void> {
  const now = clock.now().getTime()
  const lines = players.flatMap(({ userId, user, activity: { history } }) =>
    inBatches(history, 3)
      .map(([at, amount, index = 0]) => ({
        userId,
        amount,
        description: site.descriptions[index],
        createdAt: new Date(Math.min(at || (user.createdAt ?? now), now)),
      }))
      .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()),
  )
  for (const batch of inBatches(lines, 2000)) {
    await db.$executeRaw`
      INSERT INTO old_transactions ("userId", amount, description, "createdAt")
      SELECT "userId", amount, description, "createdAt"
      FROM jsonb_populate_recordset(NULL::old_transactions, ${JSON.stringify(batch)}::jsonb)`
  }
}

async function writeRequests(scope: Tx, players: Settled[]): Promise<void> {
  for (const { userId, opened } of players) {
    if (!opened) continue
    const phone = parsePhone(opened.phone) ?? ''
    await openWithdrawal(scope, {
      userId,
      requestId: randomUUID(),
      amount: opened.amount,
      phone,
      isFromOldSite: true,
    })
  }
  await scope.db.oldWithdrawal.createMany({
    data: players.flatMap(({ userId, waiting }) =>
      waiting.map(({ amount, phone, hasTwin, requestedAt }) => ({
        amount,
        phone,
        hasTwin,
        userId,
        requestedAt: requestedAt === null ? null : new Date(requestedAt),
      })),
    ),
  })
}

/** Their password, name and trials stay as they are here. */
async function joinExisting(
  scope: Tx,
  { userId, user, credited, held, opened }: Settled,
): Promise<void> {
  const now = scope.clock.now()
  if (isBanned(user, now)) {
    const player = await lockPlayer(scope, userId)
    const data = { suspendedAt: player.suspendedAt ?? now }
    await scope.db.user.update({ where: { id: userId }, data })
    await tightenMailbox(scope, player, data)
  }
  if (credited + held === 0) return
  const lines = [
    credited > 0 && `${formatCdf(credited)} sont ajoutés à votre portefeuille.`,
    opened &&
      `Votre demande de retrait de ${formatCdf(opened.amount)} en est déduite, et sera traitée ici.`,
    held > 0 && `${formatCdf(held)} sont en vérification.`,
  ]
  await notify(scope, userId, {
    title: 'Votre solde de l’ancien site est repris',
    text: lines.filter(Boolean).join('\n'),
    link: WALLET_LINK,
  })
}

/** The accounts that exist must have been locked before the plan was made. */
export async function writePlayers(scope: Tx, site: OldSite, arrivals: Arrival[]): Promise<void> {
  const { db, clock } = scope
  const players = await openAccounts(scope, arrivals)
  const completed = players.filter(({ isCompleting }) => isCompleting).map(({ user }) => user.id)
  await db.oldAccount.deleteMany({ where: { oldId: { in: completed } } })
  await db.oldAccount.createMany({
    data: players.map(
      ({ accountId, user, userId, profile, credited, held, holdReason, evidence }) => ({
        id: accountId,
        oldId: user.id,
        userId,
        oldBalance: writtenBalance(profile),
        credited,
        held,
        holdReason,
        evidence,
        creditedAt: clock.now(),
        createdAt: clock.now(),
      }),
    ),
  })
  await postAll(scope, players.flatMap(entriesOf))
  // Without a profile, these wait for the export that brings the money.
  await writeHistory(
    scope,
    site,
    players.filter(({ profile }) => profile),
  )
  await writeRequests(scope, players)
  for (const [index, player] of players.entries())
    if (arrivals[index]?.userId) await joinExisting(scope, player)
}
