import { withoutSecrets } from '../platform/log.ts'

/** The outcome of a check. It is a problem when it has a fix. */
export interface Verdict {
  state: string
  fix?: string
  /** What would be better, though it works. */
  advice?: string
}

export interface Finding extends Verdict {
  subject: string
}

/** A check that throws is a problem, to be solved with `fix`. */
export async function examine(
  subject: string,
  check: () => Verdict | Promise<Verdict>,
  fix: string,
): Promise<Finding> {
  try {
    return { subject, ...(await check()) }
  } catch (error) {
    const state = withoutSecrets(error instanceof Error ? error.message : String(error))
    return { subject, state, fix }
  }
}
