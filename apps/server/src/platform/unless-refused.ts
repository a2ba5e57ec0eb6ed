import { isAppError } from '@champion/shared/errors'

/** For a job's step that someone else has just made pointless: the next step must still run. */
export function unlessRefused(error: unknown): void {
  if (!isAppError(error)) throw error
}
