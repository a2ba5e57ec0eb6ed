import { historyPages, ownRows, playPages } from './export-pages.ts'
import { PROGRESS_DATA } from './progress-data.ts'
import {
  ANONYMOUS,
  drop,
  move,
  moveUnique,
  own,
  ownOrByEmail,
  remove,
  type TableRules,
  TECHNICAL,
} from './table-rules.ts'
import { TOGETHER_DATA } from './together-data.ts'

const WITH_THREAD = { none: 'They go with their row of contact_messages.' }
const NOT_FOR_ADMINS = { none: 'An admin’s account is neither deleted nor merged.' }

/** What export, deletion and merging do with each table that holds a player's data. */
export const PLAYER_DATA: Record<string, TableRules> = {
  users: {
    export: ({ db }, { id }) =>
      db.user.findUnique({
        where: { id },
        include: { school: { select: { name: true } } },
        omit: {
          passwordHash: true,
          securityCodeHash: true,
          recoveryCodeHash: true,
          handleKey: true,
          totpSecret: true,
          totpLastStep: true,
          version: true,
          trialsWithheld: true,
        },
      }),
    erase: { none: 'closeAccount anonymises it, after the other tables.' },
    merge: { none: 'mergeAccounts combines the two rows, after the other tables.' },
  },
  carried_usage: {
    export: { none: 'It counts what another account used, which this one must not show.' },
    erase: remove('carried_usage'),
    // mergeAccounts has carried them over by then.
    merge: drop('carried_usage'),
  },
  sessions: {
    export: ({ db }, player) =>
      db.session.findMany({ where: own(player), omit: { tokenHash: true } }),
    erase: remove('sessions'),
    merge: move('sessions'),
  },
  signups: {
    export: TECHNICAL,
    erase: ({ db }, player) => db.signup.deleteMany({ where: ownOrByEmail(player) }),
    merge: drop('signups'),
  },
  phone_proofs: {
    export: TECHNICAL,
    erase: ({ db }, { id, provenPhone }) =>
      db.phoneProof.deleteMany({ where: { OR: [{ userId: id }, { phone: provenPhone ?? '' }] } }),
    merge: drop('phone_proofs'),
  },
  push_subscriptions: {
    export: TECHNICAL,
    erase: remove('push_subscriptions'),
    merge: move('push_subscriptions'),
  },
  link_tokens: { export: TECHNICAL, erase: remove('link_tokens'), merge: drop('link_tokens') },
  outbox: {
    export: TECHNICAL,
    // Mails about a sign-up belong to no account, but hold its address.
    erase: ({ db }, { id, email }) =>
      db.$executeRaw`DELETE FROM outbox WHERE "userId" = ${id}::uuid OR payload->>'to' = ${email}::text`,
    merge: move('outbox'),
  },
  notices: {
    export: ({ db }, player) => ownRows(player, (page) => db.storedNotice.findMany(page)),
    erase: remove('notices'),
    merge: moveUnique('notices', 'announcementId'),
  },
  ledger_subjects: {
    export: TECHNICAL,
    erase: ANONYMOUS,
    merge: { none: 'It is append-only, like the postings.' },
  },
  ledger_postings: {
    export: historyPages,
    erase: ANONYMOUS,
    merge: {
      none: 'It is append-only: the balance moves by new entries, and history follows mergedIntoId.',
    },
  },
  plays: {
    export: playPages,
    erase: ANONYMOUS,
    merge: move('plays'),
  },
  play_requests: {
    export: TECHNICAL,
    erase: remove('play_requests'),
    merge: moveUnique('play_requests', 'requestId'),
  },
  question_views: {
    export: TECHNICAL,
    erase: remove('question_views'),
    merge: moveUnique(
      'question_views',
      'questionId',
      '"seenAt" = greatest(kept."seenAt", gone."seenAt")',
    ),
  },
  question_reports: {
    export: ({ db }, player) => ownRows(player, (page) => db.questionReport.findMany(page)),
    erase: remove('question_reports'),
    merge: move('question_reports'),
  },
  ranking_scores: {
    export: ({ db }, player) => db.rankingScore.findMany({ where: own(player) }),
    erase: remove('ranking_scores'),
    merge: moveUnique('ranking_scores', 'period', 'points = kept.points + gone.points'),
  },
  contest_entries: {
    export: ({ db }, player) => db.contestEntry.findMany({ where: own(player) }),
    erase: ANONYMOUS,
    merge: move('contest_entries'),
  },
  forwarded_sms: {
    export: {
      none: 'It is the owner’s own statement. The deposits hold what concerns the player.',
    },
    erase: ({ db }, { id, provenPhone }) => db.$executeRaw`
      UPDATE forwarded_sms SET text = '', phone = NULL
      WHERE phone = ${provenPhone}::text
        OR "transactionKey" IN (SELECT "transactionKey" FROM deposits WHERE "userId" = ${id}::uuid AND status = 'credited')
        OR "transactionId" IN (SELECT "offeredReference" FROM withdrawals WHERE "userId" = ${id}::uuid)`,
    merge: { none: 'It names a transaction, and no account.' },
  },
  deposits: {
    export: ({ db }, player) =>
      ownRows(player, (page) => db.deposit.findMany({ ...page, omit: { decidedBy: true } })),
    erase: ({ db }, player) => db.deposit.updateMany({ where: own(player), data: { phone: '' } }),
    merge: move('deposits'),
  },
  withdrawals: {
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.withdrawal.findMany({
          ...page,
          omit: { phoneHash: true, adminKey: true, adminName: true },
        }),
      ),
    erase: ({ db }, player) =>
      db.withdrawal.updateMany({ where: own(player), data: { phone: '' } }),
    merge: ({ db }, fromId, intoId) => db.$executeRaw`
      UPDATE withdrawals SET "userId" = ${intoId}::uuid, "requestId" = CASE
        WHEN "requestId" IN (SELECT "requestId" FROM withdrawals WHERE "userId" = ${intoId}::uuid) THEN id ELSE "requestId" END
      WHERE "userId" = ${fromId}::uuid`,
  },
  contact_messages: {
    // Anyone can type an address into the form, so only signed-in messages are known to be theirs.
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.contactMessage.findMany({
          ...page,
          include: { replies: { omit: { adminName: true, requestKey: true } } },
        }),
      ),
    erase: ({ db }, player) => db.contactMessage.deleteMany({ where: ownOrByEmail(player) }),
    merge: move('contact_messages'),
  },
  thread_replies: { export: WITH_THREAD, erase: WITH_THREAD, merge: WITH_THREAD },
  helpers: { export: TECHNICAL, erase: NOT_FOR_ADMINS, merge: NOT_FOR_ADMINS },
  old_accounts: {
    export: ({ db }, player) => db.oldAccount.findMany({ where: own(player) }),
    erase: ANONYMOUS,
    merge: move('old_accounts'),
  },
  old_transactions: {
    export: async ({ db }, player) =>
      db.oldTransaction.findMany({
        where: own(player),
        omit: { id: true },
        orderBy: { id: 'asc' },
      }),
    erase: remove('old_transactions'),
    merge: move('old_transactions'),
  },
  old_withdrawals: {
    export: ({ db }, player) => db.oldWithdrawal.findMany({ where: own(player) }),
    erase: remove('old_withdrawals'),
    merge: move('old_withdrawals'),
  },
  purchases: {
    export: ({ db }, player) =>
      db.purchase.findMany({ where: own(player), include: { item: { select: { title: true } } } }),
    erase: ANONYMOUS,
    merge: moveUnique('purchases', 'itemId', 'price = coalesce(kept.price, gone.price)'),
  },
  stars_payments: {
    export: ({ db }, player) => db.starsPayment.findMany({ where: own(player) }),
    erase: ({ db }, player) =>
      db.starsPayment.updateMany({ where: own(player), data: { payerTelegramId: '' } }),
    merge: move('stars_payments'),
  },
  lesson_progress: {
    export: ({ db }, player) =>
      db.lessonProgress.findMany({
        where: own(player),
        include: { lesson: { select: { title: true } } },
      }),
    erase: remove('lesson_progress'),
    merge: moveUnique('lesson_progress', 'lessonId'),
  },
  ...PROGRESS_DATA,
  ...TOGETHER_DATA,
}

/** Every other table. A test fails on a table that is in neither list. */
export const TABLES_WITHOUT_PLAYER_DATA = [
  '_prisma_migrations',
  'admin_cards',
  'announcements',
  'audit_log',
  'board_scores',
  'bot_prompts',
  'cap_uses',
  'chat_migrations',
  'contests',
  'daily_challenges',
  'group_polls',
  'heartbeat',
  'identity_traces',
  'installation',
  'items',
  'league_pools',
  'ledger_entries',
  'lessons',
  'once_keys',
  'outages',
  'pack_papers',
  'paper_editions',
  'paper_questions',
  'papers',
  'payment_mentions',
  'provider_transfers',
  'question_tallies',
  'questions',
  'rate_limits',
  'requests',
  'schools',
  'sms_chains',
  'sms_sightings',
]
