import type { Mail } from '../platform/mailer.ts'

/** A Monday, 10:00 in Kinshasa. */
export const MONDAY = '2027-03-01T09:00:00.000Z'

export function fakeClock(start = MONDAY) {
  let time = new Date(start).getTime()
  return {
    now: () => new Date(time),
    advance: (ms: number) => void (time += ms),
    set: (instant: string | Date) => void (time = new Date(instant).getTime()),
  }
}

/** The Park–Miller generator. */
export function seededRandom(seed = 1) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

export function fakeMailer() {
  const sent: Mail[] = []
  return {
    sent,
    send(mail: Mail) {
      sent.push(mail)
      return Promise.resolve()
    },
  }
}

/** Stands in for every browser's push service, and connects to nothing. */
export function fakePushService() {
  const service = {
    status: 201,
    received: [] as { endpoint: string; request: RequestInit }[],
    post(this: void, endpoint: string, request: RequestInit) {
      service.received.push({ endpoint, request })
      return Promise.resolve(new Response(null, { status: service.status }))
    },
  }
  return service
}
