import { DAY, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import { sendToChat } from './bot.ts'
import { recoverStarsPayments } from './features/catalogue/stars-recovery.ts'
import { runContests } from './features/contest/run-contests.ts'
import {
  checkLedgerNightly,
  remindOfDeadlines,
  sendAlertDigest,
  sendDailySummary,
} from './features/dashboard/admin-reminders.ts'
import { alertOnBudget } from './features/limits/prize-budget.ts'
import { closeIdlePlays } from './features/play/play.engine.ts'
import { postDailyPoll, remindOfChallenge } from './features/practice/daily-messages.ts'
import { alertOnLowPools } from './features/questions/pools.ts'
import { tallyAnswers } from './features/questions/tallies.ts'
import { cleanUp } from './platform/clean-up.ts'
import { beat, HEARTBEAT_MS } from './platform/heartbeat.ts'
import { deliverOutbox } from './platform/outbox/deliver.ts'
import type { Job } from './platform/scheduler.ts'

/** A sender's run lasts while anything is under way, and each send has a deadline of its own. */
const SENDER = { everyMs: 250, deadlineMs: 7 * DAY }

export const JOBS: Job[] = [
  { name: 'heartbeat', everyMs: HEARTBEAT_MS, run: beat },
  // Apart, so that Telegram being down never delays a confirmation mail.
  { name: 'mail', ...SENDER, run: (deps) => deliverOutbox(deps, 'mail', sendToChat) },
  {
    name: 'telegram',
    ...SENDER,
    run: async (deps) => deps.telegram !== null && deliverOutbox(deps, 'chat', sendToChat),
  },
  { name: 'contests', everyMs: 2 * SECOND, run: runContests },
  { name: 'idle-plays', everyMs: 30 * SECOND, run: closeIdlePlays },
  { name: 'budget', everyMs: 5 * SECOND, run: alertOnBudget },
  { name: 'tallies', everyMs: 30 * SECOND, run: tallyAnswers },
  { name: 'deadlines', everyMs: 5 * MINUTE, run: remindOfDeadlines },
  { name: 'alert-digest', everyMs: 5 * MINUTE, run: sendAlertDigest },
  { name: 'stars', everyMs: 10 * MINUTE, run: recoverStarsPayments },
  { name: 'summary', everyMs: 5 * MINUTE, run: sendDailySummary },
  { name: 'poll', everyMs: 5 * MINUTE, run: postDailyPoll },
  { name: 'challenge-reminder', everyMs: 5 * MINUTE, run: remindOfChallenge },
  { name: 'ledger-check', everyMs: 10 * MINUTE, deadlineMs: HOUR, run: checkLedgerNightly },
  { name: 'low-pools', everyMs: HOUR, run: alertOnLowPools },
  { name: 'clean-up', everyMs: HOUR, run: cleanUp },
]
