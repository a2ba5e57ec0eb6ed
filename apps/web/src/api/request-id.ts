/** A version 4 UUID. `crypto.randomUUID` is missing on old phones and on plain HTTP. */
export function newRequestId(): string {
  const random = crypto.getRandomValues(new Uint8Array(36))
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_, index: number) =>
    ((random[index] ?? 0) % 16).toString(16),
  )
}
