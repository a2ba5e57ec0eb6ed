import { newRequestId } from './request-id.ts'

const UNANSWERED = 'champion:unanswered:'
const RESEND_AFTER_MS = [700, 2000]
/** Past this, the person has waited enough: the screen says so, and they decide. */
const RESEND_UNTIL_MS = 35_000

/** Other credentials after a lost reply are another person's or a new launch's, never a correction. */
const SIGN_INS = ['auth.login', 'auth.telegram']

const keys = new Map<string, string>()
/** By procedure and subject, the request under way and its reply. */
const inFlight = new Map<string, { asked: string; reply: Promise<Response> }>()

/** Keys are also in the tab's storage, as people reload a page that seems stuck and send again. */
function inTab<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage)
  } catch {
    return null
  }
}

/** A request about another player or row is not a correction of the last one. */
const topicOf = (path: string, id?: string): string => (id ? `${path}:${id}` : path)

/**
 * The same key until the procedure has had a real reply. It also serves as a `requestId`.
 * `id` is the input's own, if it has one.
 */
export function requestKeyOf(path: string, id?: string): string {
  const topic = topicOf(path, id)
  const key = keys.get(topic) ?? inTab((tab) => tab.getItem(UNANSWERED + topic)) ?? newRequestId()
  keys.set(topic, key)
  inTab((tab) => tab.setItem(UNANSWERED + topic, key))
  return key
}

/** A lost reply says nothing of the effect. Sending again under the same key finds it out. */
async function sendUntilAnswered(send: () => Promise<Response>): Promise<Response> {
  const until = Date.now() + RESEND_UNTIL_MS
  for (let resends = 0; ; resends++) {
    try {
      const response = await send()
      // A reply can also be cut off after its headers.
      await response.clone().text()
      return response
    } catch (error) {
      const pause = RESEND_AFTER_MS[resends]
      if (!pause || !navigator.onLine || Date.now() > until) throw error
      await new Promise((resolve) => setTimeout(resolve, pause))
    }
  }
}

/**
 * The server gives a key one effect, and refuses it with other input. So neither a retry nor a form
 * corrected after a lost reply does the same thing twice.
 */
export async function withRequestKey(
  { path, id }: { path: string; id?: string },
  asked: string,
  send: (key: string) => Promise<Response>,
): Promise<Response> {
  const topic = topicOf(path, id)
  const first = inFlight.get(topic)
  if (first?.asked === asked) return (await first.reply).clone()
  // Such as the next row of a list, tapped without waiting.
  const key = first || SIGN_INS.includes(path) ? newRequestId() : requestKeyOf(path, id)
  const reply = sendUntilAnswered(() => send(key))
  if (first) return reply

  inFlight.set(topic, { asked, reply })
  try {
    const response = await reply
    if (response.status < 500 && response.status !== 429) {
      keys.delete(topic)
      inTab((tab) => tab.removeItem(UNANSWERED + topic))
    }
    return response.clone()
  } finally {
    inFlight.delete(topic)
  }
}
