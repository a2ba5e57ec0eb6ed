import { createECDH } from 'node:crypto'
import { DAY, SECOND } from '@champion/shared/time'
import { generateRequestDetails } from 'web-push'
import type { Deps, Scope } from './deps.ts'
import { keyedHash } from './secrets.ts'

export interface Push {
  subscriptionId: string
  title: string
  text: string
  path: string
  staleAt?: string
}

/** Of Chrome and its relatives, Firefox, Safari and Edge. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/
const SEND_MS = 15 * SECOND
/** A push service takes 4 kB, and a notification shows far less. */
const LONGEST_TEXT = 500

/** The browser names the address, so anything else would let a caller aim the server's requests. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false
  const { protocol, host, username, password } = new URL(endpoint)
  return protocol === 'https:' && !username && !password && PUSH_SERVICES.test(host)
}

/** Derived from the installation's secret, so that every server and every restored backup has the same. */
export function pushKeys({ secret }: Scope): { publicKey: string; privateKey: string } {
  const privateKey = keyedHash(secret, 'web-push')
  const curve = createECDH('prime256v1')
  curve.setPrivateKey(privateKey, 'base64url')
  return { publicKey: curve.getPublicKey('base64url'), privateKey }
}

/** Sends nothing to a subscription that has ended, and forgets one that its service no longer knows. */
export async function sendPush(
  deps: Deps,
  { subscriptionId: id, title, text, path, staleAt }: Push,
): Promise<void> {
  const now = deps.clock.now()
  const subscription = await deps.db.pushSubscription.findFirst({
    where: { id, session: { expiresAt: { gt: now } } },
  })
  if (!subscription || !isPushService(subscription.endpoint)) return
  const { endpoint, p256dh, auth } = subscription
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify({ title, text: text.slice(0, LONGEST_TEXT), path }),
    {
      TTL: Math.floor((staleAt ? Date.parse(staleAt) - now.getTime() : DAY) / SECOND),
      vapidDetails: {
        subject: `https://${new URL(deps.config.publicUrl).host}`,
        ...pushKeys(deps),
      },
    },
  )
  const response = await deps.postPush(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.any([AbortSignal.timeout(SEND_MS), ...(deps.signal ? [deps.signal] : [])]),
  })
  await response.body?.cancel()
  if ([403, 404, 410].includes(response.status))
    await deps.db.pushSubscription.deleteMany({ where: { id } })
  else if (!response.ok) throw new Error(`The push service answered ${response.status}`)
}
