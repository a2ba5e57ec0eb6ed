import { AppError } from '@champion/shared/errors'

/** The refusal of a whole file. `cause` names the cause, the place and the fix, in French. */
export function unreadable(cause: string): AppError {
  return new AppError('FILE_UNREADABLE', { cause })
}

/** Quotes a piece of a file in a message, on one short line. */
export function quote(text: string): string {
  const line = text
    .slice(0, 200)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  return `« ${line.length > 60 ? `${line.slice(0, 60)}…` : line} »`
}
