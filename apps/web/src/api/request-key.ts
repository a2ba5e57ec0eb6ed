import { newRequestId } from './request-id.ts'

const UNANSWERED = 'champion:unanswered'

let key: string | null | undefined
let inFlight = 0
let isInDoubt = false

/** In the tab's storage, as people reload a page that seems stuck and then send the form again. */
function keep(next: string | null): void {
  key = next
  try {
    if (next) sessionStorage.setItem(UNANSWERED, next)
    else sessionStorage.removeItem(UNANSWERED)
  } catch {
    // It then lasts until the page closes.
  }
}

function keyLeftByReload(): string | null {
  try {
    return sessionStorage.getItem(UNANSWERED)
  } catch {
    return null
  }
}

/**
 * The server gives one effect to the mutations that share a key and an input. The key changes only
 * once every mutation has had a real reply, so a double tap or a retry repeats it.
 */
export async function withRequestKey(send: (key: string) => Promise<Response>): Promise<Response> {
  const current = (key === undefined ? keyLeftByReload() : key) ?? newRequestId()
  keep(current)
  if (inFlight++ === 0) isInDoubt = false
  try {
    const response = await send(current)
    // A reply can also be cut off after its headers.
    await response.clone().text()
    if (response.status >= 500 || response.status === 429) isInDoubt = true
    return response
  } catch (error) {
    isInDoubt = true
    throw error
  } finally {
    if (--inFlight === 0 && !isInDoubt) keep(null)
  }
}
