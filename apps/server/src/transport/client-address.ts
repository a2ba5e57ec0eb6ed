/**
 * The caller's address. Each trusted proxy appends the address that it saw to `X-Forwarded-For`;
 * whatever stands further left was written by the caller, and is ignored.
 */
export function clientAddress(
  socketAddress: string | undefined,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const hops = [...(forwardedFor?.split(',') ?? []), socketAddress ?? 'unknown']
  return (hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? '').trim()
}
