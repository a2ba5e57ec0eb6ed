const RELOADED_AT = 'champion:reloaded-at'

/** If it fails, with no network or no storage to stop a loop, the error screen offers a reload. */
async function reloadIfReachable(): Promise<void> {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < 30_000) return
  if (!(await fetch('/healthz')).ok) return
  sessionStorage.setItem(RELOADED_AT, String(Date.now()))
  location.reload()
}

/**
 * An open tab keeps its release, so a play is never interrupted. It moves to a new one when it
 * next needs a file that the server no longer has, which happens only on a change of page.
 */
export function followReleases(): void {
  addEventListener('vite:preloadError', () => void reloadIfReachable().catch(() => undefined))
}

/** Everything works online without it, so a refusal is no error. */
export function registerServiceWorker(): void {
  try {
    navigator.serviceWorker.register('/service-worker.js').catch(() => undefined)
  } catch {
    // Missing on plain HTTP and in some Telegram clients.
  }
}
