import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Keeps the browser from calling anything but the site under test. */
export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(directory, name)),
    )
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate))
  if (!path) throw new Error('Chromium is not installed. Install it, or set CHROMIUM_PATH.')
  return path
}
