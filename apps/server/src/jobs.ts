import { DAY, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import { forgetOldViews } from './bank/questions/draw.ts'
import { alertOnLowPools } from './bank/questions/pools.ts'
import { tallyAnswers } from './bank/questions/tallies.ts'
import { sendToChat } from './bot.ts'
import { forgetOldPrompts } from './desk/admin-chat/replies.ts'
import { deliverAnnouncements } from './desk/announcements/deliver-announcements.ts'
import {
  checkLedgerNightly,
  remindOfDeadlines,
  sendAlertDigest,
} from './desk/dashboard/admin-reminders.ts'
import { sendEveningSummary } from './desk/dashboard/evening-summary.ts'
import { deleteIdleGuests } from './desk/lifecycle/idle-guests.ts'
import { runContests } from './games/contest/run-contests.ts'
import { forgetOldDuels } from './games/duel/create-duel.ts'
import { settleDuelEntries } from './games/duel/settle-entries.ts'
import { runGroupSeries } from './games/group/group-series.ts'
import { closeIdlePlays } from './games/modes.ts'
import { alertOnBudget } from './games/prizes/prize-budget.ts'
import { forgetOldRooms } from './games/room/host-room.ts'
import { remindOfChallenge } from './learning/practice/daily-messages.ts'
import { postDailyPoll } from './learning/practice/daily-poll.ts'
import { checkFloatDaily } from './money/pawapay/float.ts'
import { alertOnSlowTransfers, followTransfers } from './money/pawapay/follow-transfers.ts'
import { payAutomatically } from './money/pawapay/send-payout.ts'
import { forgetOldCapUses } from './money/protections/daily-cap.ts'
import { creditReceipts } from './money/sms/credit-receipts.ts'
import { offerReferences } from './money/sms/offer-references.ts'
import { watchPhone } from './money/sms/phone-status.ts'
import { forgetOldSms } from './money/sms/receive-sms.ts'
import { forgetSeenInTraces } from './people/account/identity-trace.ts'
import { forgetExpiredSignIns } from './people/auth/forget-expired.ts'
import { refreshBoards } from './people/boards/boards.ts'
import { forgetOldNotices } from './people/inbox/notify.ts'
import { closePastWeeks } from './people/leagues/close-weeks.ts'
import { forgetOldProofs } from './people/phone/begin-proof.ts'
import { cleanUpPlatform } from './platform/clean-up.ts'
import type { Deps } from './platform/deps.ts'
import { beat, HEARTBEAT_MS } from './platform/heartbeat.ts'
import { deliverOutbox } from './platform/outbox/deliver.ts'
import type { Job } from './platform/scheduler.ts'
import { recoverStarsPayments } from './shop/catalogue/stars-recovery.ts'
import { fulfilDeposit } from './shop/checkout/approve-deposit.ts'
import { forgetOldUpdates } from './transport/bot-updates.ts'

/** A sender's run lasts while anything is under way, and each send has a deadline of its own. */
const SENDER = { everyMs: 250, deadlineMs: 7 * DAY }

const CLEAN_UPS = [
  cleanUpPlatform,
  forgetOldUpdates,
  forgetExpiredSignIns,
  forgetSeenInTraces,
  forgetOldNotices,
  forgetOldViews,
  forgetOldPrompts,
  forgetOldCapUses,
  forgetOldDuels,
  forgetOldRooms,
  forgetOldSms,
  forgetOldProofs,
]

async function cleanUp(deps: Deps): Promise<void> {
  for (const step of CLEAN_UPS) if (!deps.signal?.aborted) await step(deps)
}

/** A job of a payment channel, which rests while that channel is not set up. */
function channelJob(
  channel: 'smsSecret' | 'pawapay',
  name: string,
  everyMs: number,
  run: Job['run'],
): Job {
  return { name, everyMs, run: async (deps) => deps.config[channel] !== null && run(deps) }
}

export const JOBS: Job[] = [
  { name: 'heartbeat', everyMs: HEARTBEAT_MS, run: beat },
  // Apart, so that Telegram being down never delays a confirmation mail.
  { name: 'mail', ...SENDER, run: (deps) => deliverOutbox(deps, 'mail', sendToChat) },
  {
    name: 'telegram',
    ...SENDER,
    run: async (deps) => deps.telegram !== null && deliverOutbox(deps, 'chat', sendToChat),
  },
  { name: 'push', ...SENDER, run: (deps) => deliverOutbox(deps, 'push', sendToChat) },
  { name: 'contests', everyMs: 2 * SECOND, run: runContests },
  channelJob('smsSecret', 'receipts', SECOND, (deps) => creditReceipts(deps, fulfilDeposit)),
  channelJob('smsSecret', 'references', 2 * SECOND, offerReferences),
  channelJob('smsSecret', 'phone', MINUTE, watchPhone),
  channelJob('pawapay', 'transfers', SECOND / 2, (deps) => followTransfers(deps, fulfilDeposit)),
  channelJob('pawapay', 'payouts', 5 * SECOND, payAutomatically),
  { name: 'slow-transfers', everyMs: HOUR, run: alertOnSlowTransfers },
  channelJob('pawapay', 'float', 10 * MINUTE, checkFloatDaily),
  { name: 'idle-plays', everyMs: 30 * SECOND, run: closeIdlePlays },
  { name: 'duels', everyMs: 30 * SECOND, run: settleDuelEntries },
  {
    name: 'group-series',
    everyMs: SECOND,
    run: (deps) => (deps.telegram ? runGroupSeries(deps) : Promise.resolve()),
  },
  { name: 'budget', everyMs: 5 * SECOND, run: alertOnBudget },
  { name: 'tallies', everyMs: 30 * SECOND, run: tallyAnswers },
  { name: 'leagues', everyMs: 30 * SECOND, run: closePastWeeks },
  { name: 'boards', everyMs: MINUTE, run: refreshBoards },
  { name: 'deadlines', everyMs: 5 * MINUTE, run: remindOfDeadlines },
  { name: 'alert-digest', everyMs: 5 * MINUTE, run: sendAlertDigest },
  { name: 'stars', everyMs: 10 * MINUTE, run: recoverStarsPayments },
  { name: 'summary', everyMs: 5 * MINUTE, run: sendEveningSummary },
  { name: 'announcements', everyMs: 2 * SECOND, run: deliverAnnouncements },
  { name: 'poll', everyMs: 5 * MINUTE, run: postDailyPoll },
  { name: 'challenge-reminder', everyMs: 5 * MINUTE, run: remindOfChallenge },
  { name: 'ledger-check', everyMs: 10 * MINUTE, deadlineMs: HOUR, run: checkLedgerNightly },
  { name: 'low-pools', everyMs: HOUR, run: alertOnLowPools },
  { name: 'idle-guests', everyMs: HOUR, run: deleteIdleGuests },
  { name: 'clean-up', everyMs: HOUR, run: cleanUp },
]
