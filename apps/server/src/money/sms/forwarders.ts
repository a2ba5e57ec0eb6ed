import { createHmac } from 'node:crypto'
import { z } from 'zod'
import { secretsMatch } from '../../platform/secrets.ts'
import { parseJson } from '../../transport/upload.ts'

export interface IncomingSms {
  sender: string
  text: string
  /** By the phone's clock, in epoch milliseconds; NaN if it gave none. */
  sentAt: number
}

/** A bearer token, or the signature of the body followed by its timestamp. */
export function isFromOurPhone(secret: string, headers: Headers, body: Uint8Array): boolean {
  const bearer = /^Bearer\s+(.+)$/i.exec(headers.get('Authorization') ?? '')?.[1] ?? ''
  const signature = createHmac('sha256', secret)
    .update(body)
    .update(headers.get('X-Timestamp') ?? '')
    .digest('hex')
  return (
    secretsMatch(bearer, secret) ||
    secretsMatch(headers.get('X-Signature')?.toLowerCase() ?? '', signature)
  )
}

// PostgreSQL stores no NUL, and the longest SMS has some 1,500 characters.
const storable = (max: number): z.ZodType<string> =>
  z.string().transform((text) =>
    text
      .replaceAll('\0', '')
      .slice(0, max)
      .replace(/\p{Surrogate}/gu, '')
      .trim(),
  )
const [sender, text] = [storable(40), storable(2000)]
const stamp = z.unknown().optional()

const forms = z.union([
  z.object({ from: sender, text, sentStamp: stamp, receivedStamp: stamp }).transform((sms) => ({
    sender: sms.from,
    text: sms.text,
    sentAt: Number(sms.sentStamp ?? sms.receivedStamp),
  })),
  z
    .object({
      event: z.literal('sms:received'),
      payload: z.object({
        message: text,
        sender: sender.nullish(),
        phoneNumber: sender.nullish(),
        receivedAt: stamp,
      }),
    })
    .transform(({ payload }) => ({
      sender: payload.sender || (payload.phoneNumber ?? ''),
      text: payload.message,
      sentAt: Date.parse(String(payload.receivedAt)),
    })),
])

/** Null for a heartbeat, another event, or a body that is no message: sending it again would not help. */
export function readForwarded(body: Uint8Array): IncomingSms | null {
  try {
    return forms.parse(parseJson(body))
  } catch {
    return null
  }
}
