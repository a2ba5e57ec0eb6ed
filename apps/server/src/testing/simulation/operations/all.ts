import type { Operation } from '../world.ts'
import * as accounts from './accounts.ts'
import * as contests from './contests.ts'
import * as deposits from './deposits.ts'
import * as pawapay from './pawapay.ts'
import { prizePlay } from './plays.ts'
import * as withdrawals from './withdrawals.ts'

/** Each with its weight in the draw. */
export const OPERATIONS: Record<string, [weight: number, Operation]> = {
  prizePlay: [8, prizePlay],
  openFixedContest: [2, contests.openFixedContest],
  openPot: [2, contests.openPot],
  enterContest: [2, contests.enterContest],
  holdContest: [6, contests.holdContest],
  cancelContest: [2, contests.cancelContest],
  declareDeposit: [5, deposits.declareDeposit],
  approveDeposit: [6, deposits.approveDeposit],
  creditInBulk: [3, deposits.creditInBulk],
  cancelDeposit: [2, deposits.cancelDeposit],
  correctDeposit: [2, deposits.correctDeposit],
  depositBySms: [5, deposits.depositBySms],
  depositByPawapay: [6, pawapay.depositByPawapay],
  checkPayments: [5, pawapay.checkPayments],
  requestWithdrawal: [9, withdrawals.requestWithdrawal],
  payByHand: [3, withdrawals.payByHand],
  payByPawapay: [6, pawapay.payByPawapay],
  payAutomatically: [2, pawapay.payAutomatically],
  cancelWithdrawal: [3, withdrawals.cancelWithdrawal],
  purchase: [3, accounts.purchase],
  adjustBalance: [3, accounts.adjustBalance],
  signUp: [2, accounts.signUp],
  mergeAccounts: [2, accounts.mergeAccounts],
  importOldSite: [2, accounts.importOldSite],
  decideHeld: [2, accounts.decideHeld],
  cleanUp: [1, accounts.cleanUp],
}
