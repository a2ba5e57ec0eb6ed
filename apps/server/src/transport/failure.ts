import { type AppCode, AppError, isAppError } from '@champion/shared/errors'
import { z } from 'zod'
import { isQueueTimeout } from '../platform/database/failures.ts'

z.config(z.locales.fr())

/** All that a client learns of an error. */
export interface Failure {
  status: AppError['status'] | 500
  appCode: AppCode | 'INTERNAL'
  message: string
  /** The input field at fault, for INVALID_INPUT. */
  field?: string
}

export function malformedRequest(): AppError {
  return new AppError('INVALID_INPUT', { cause: 'Cette demande est mal formée.' })
}

/** Only refusals are described: anything else could quote SQL or a path. */
export function toFailure(error: unknown): Failure {
  if (isAppError(error))
    return { status: error.status, appCode: error.code, message: error.message }
  if (isQueueTimeout(error)) return toFailure(new AppError('STILL_WORKING'))
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined
  if (issue) {
    return {
      status: 400,
      appCode: 'INVALID_INPUT',
      message: issue.message,
      field: issue.path.join('.'),
    }
  }
  return {
    status: 500,
    appCode: 'INTERNAL',
    message: 'Une erreur est survenue. Veuillez réessayer.',
  }
}
