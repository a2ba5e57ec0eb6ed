import { isTransient } from './errors.ts'

interface Patience {
  /** Asked before each resend. Once it says no, the last failure is thrown. */
  shouldGoOn: () => boolean
  onSlow?: () => void
}

const RESEND_MS = 2000

/** Resends for about as long as a question lasts. */
export function forOneQuestion(): Patience {
  let resends = 0
  return { shouldGoOn: () => ++resends <= 7 }
}

/**
 * For requests that are safe to repeat while a clock runs. It sends again without dropping earlier
 * copies, since on 3G a request is as likely to be slow as lost, and takes the first reply.
 */
export function insist<Reply>(
  send: () => Promise<Reply>,
  { shouldGoOn, onSlow }: Patience,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    let inFlight = 0
    let failure: unknown
    let isStopped = false

    function stop(): void {
      isStopped = true
      clearInterval(timer)
    }

    async function attempt(): Promise<void> {
      inFlight++
      try {
        resolve(await send())
        stop()
      } catch (error) {
        // A refusal says more than a lost copy.
        if (isTransient(failure)) failure = error
        if (!isTransient(error)) stop()
      }
      // A copy still under way may yet succeed.
      if (--inFlight === 0 && isStopped) reject(failure)
    }

    const timer = setInterval(() => {
      if (shouldGoOn()) {
        onSlow?.()
        return void attempt()
      }
      stop()
      if (inFlight === 0) reject(failure)
    }, RESEND_MS)
    void attempt()
  })
}
