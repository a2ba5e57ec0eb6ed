/** What the driver said, wherever Prisma has put it. */
interface Wrapped {
  code?: string
  originalCode?: string
  message?: string
  cause?: Wrapped
  meta?: { driverAdapterError?: Wrapped }
}

function says(error: unknown, pattern: RegExp): boolean {
  if (typeof error !== 'object' || error === null) return false
  const { code, originalCode, message, cause, meta } = error as Wrapped
  return (
    [code, originalCode, message].some((text) => pattern.test(text ?? '')) ||
    says(cause ?? meta?.driverAdapterError, pattern)
  )
}

/** PostgreSQL undid this work to let another transaction through. */
export function isDeadlock(error: unknown): boolean {
  return says(error, /^(40P01|40001|P2034)$/)
}

/** It never got a connection, as other work held them all. */
export function isQueueTimeout(error: unknown): boolean {
  return says(error, /timeout exceeded when trying to connect|Unable to start a transaction/)
}

export const READ_ONLY = '25006'
/** Connection, resource and operator faults (timeouts among them), by SQLSTATE class. */
const SERVER_FAULT = new RegExp(`^((08|53|57)\\w{3}|${READ_ONLY})$`)
const SOCKET_FAULT =
  /^E(CONN\w+|PIPE|TIMEDOUT|AI_AGAIN|HOSTUNREACH)$|^Connection terminated|^timeout expired|not queryable/

/** The statement is not at fault, and may pass later. It may also have been carried out. */
export function isUnavailable(error: unknown): boolean {
  return says(error, SERVER_FAULT) || says(error, SOCKET_FAULT) || isQueueTimeout(error)
}

export const isDuplicateKey = (error: unknown): boolean => says(error, /^(23505|P2002)$/)
