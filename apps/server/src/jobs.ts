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
import { forgetOldCapUses } from './money/protections/daily-cap.ts'
import { forgetSeenInTraces } from './people/account/identity-trace.ts'
import { forgetExpiredSignIns } from './people/auth/forget-expired.ts'
import { refreshBoards } from './people/boards/boards.ts'
import { forgetOldNotices } from './people/inbox/notify.ts'
import { closePastWeeks } from './people/leagues/close-weeks.ts'
import { cleanUpPlatform } from './platform/clean-up.ts'
import type { Deps } from './platform/deps.ts'
import { beat, HEARTBEAT_MS } from './platform/heartbeat.ts'
import { deliverOutbox } from './platform/outbox/deliver.ts'
import type { Job } from './platform/scheduler.ts'
import { recoverStarsPayments } from './shop/catalogue/stars-recovery.ts'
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
]

async function cleanUp(deps: Deps): Promise<void> {
  for (const step of CLEAN_UPS) if (!deps.signal?.aborted) await step(deps)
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
