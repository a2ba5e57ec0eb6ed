import { ACCOUNT_REFUSALS } from './errors/account.ts'
import { DESK_REFUSALS } from './errors/desk.ts'
import { GENERAL_REFUSALS } from './errors/general.ts'
import { LEARNING_REFUSALS } from './errors/learning.ts'
import { MONEY_REFUSALS } from './errors/money.ts'
import { PLAY_REFUSALS } from './errors/play.ts'
import type { Refusal, RefusalStatus } from './errors/refusal.ts'
import { TELEGRAM_REFUSALS } from './errors/telegram.ts'
import { TOGETHER_REFUSALS } from './errors/together.ts'

const REFUSALS = {
  ...GENERAL_REFUSALS,
  ...ACCOUNT_REFUSALS,
  ...PLAY_REFUSALS,
  ...LEARNING_REFUSALS,
  ...MONEY_REFUSALS,
  ...TELEGRAM_REFUSALS,
  ...DESK_REFUSALS,
  ...TOGETHER_REFUSALS,
}

export type AppCode = keyof typeof REFUSALS
type DetailsOf<Code extends AppCode> = Parameters<(typeof REFUSALS)[Code]['word']>

/** A refusal that the player or admin is meant to read. Codes are stable; wording may improve. */
export class AppError<Code extends AppCode = AppCode> extends Error {
  readonly code: Code
  readonly status: RefusalStatus

  constructor(code: Code, ...details: DetailsOf<Code>) {
    const refusal = REFUSALS[code] as Refusal<unknown[]>
    super(refusal.word(...details))
    this.name = 'AppError'
    this.code = code
    this.status = refusal.status
  }
}

/** `instanceof` alone would type the code as `any`. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof AppError
}
