export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 412 | 413 | 429

/** One way of saying no: its HTTP status and its French wording, which may quote details. */
export interface Refusal<Details extends unknown[]> {
  status: RefusalStatus
  word: (...details: Details) => string
}

export function fixed(status: RefusalStatus, message: string): Refusal<[]> {
  return { status, word: () => message }
}

export function detailed<Details>(
  status: RefusalStatus,
  word: (details: Details) => string,
): Refusal<[Details]> {
  return { status, word }
}
