/// <reference lib="webworker" />
// Keeps the app's own files for offline use. It never touches the API, so money is never stale.

declare const self: ServiceWorkerGlobalScope
/** Set by the build. `lessons` is the Markdown reader, which only course owners need. */
declare const RELEASE: { id: string; core: string[]; lessons: string[]; others: string[] }

const CACHE = `champion-${RELEASE.id}`
/** Filled by the page, with the pictures and fonts of what was downloaded. */
const KEPT = 'champion-kept'
/** Any page can start the app; this one holds no rendered text. */
const SHELL = '/entrainement'
const PATIENCE_MS = 6000

/** A file's name holds a hash of its content, so one that the phone has is not fetched again. */
async function install(): Promise<void> {
  const earlier = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  )
  const readsLessons = earlier.flat().some(({ url }) => url.includes('/assets/course-'))
  const needed = [...RELEASE.core, ...(readsLessons ? RELEASE.lessons : [])]
  const cache = await caches.open(CACHE)
  const missing = [SHELL]
  for (const url of [...RELEASE.core, ...RELEASE.lessons, ...RELEASE.others]) {
    const held = await caches.match(url, { ignoreVary: true })
    if (held) await cache.put(url, held)
    else if (needed.includes(url)) missing.push(url)
  }
  await cache.addAll(missing)
  await self.skipWaiting()
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name !== CACHE && name !== KEPT) await caches.delete(name)
  await self.clients.claim()
}

async function serveAsset(request: Request): Promise<Response> {
  const cached = await caches.match(request, { ignoreVary: true })
  if (cached) return cached
  const response = await fetch(request)
  const copy = response.clone()
  // A full disk must not cost the page its file.
  if (response.ok)
    caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(() => undefined)
  return response
}

/** The network first, so that a new release is picked up at the next load. */
async function servePage(request: Request): Promise<Response> {
  const fresh = fetch(request)
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
  const response = await Promise.race([fresh.catch(() => undefined), tooSlow])
  if (response && response.status < 500) return response
  return (await caches.match(SHELL, { ignoreVary: true })) ?? fresh
}

self.addEventListener('install', (event) => event.waitUntil(install()))
self.addEventListener('activate', (event) => event.waitUntil(activate()))
self.addEventListener('push', (event) => {
  if (!event.data) return
  const { title, text, path } = event.data.json() as { title: string; text: string; path: string }
  event.waitUntil(
    self.registration.showNotification(title, {
      body: text,
      data: path,
      icon: '/icon-192.png',
      lang: 'fr',
    }),
  )
})
self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(self.clients.openWindow(event.notification.data as string))
})
self.addEventListener('fetch', (event) => {
  const { request } = event
  const { pathname } = new URL(request.url)
  if (request.method !== 'GET') return
  if (pathname.startsWith('/assets/')) event.respondWith(serveAsset(request))
  else if (pathname.startsWith('/pictures/'))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)))
  else if (request.mode === 'navigate' && !/^\/(files|api|trpc|healthz|metrics)\b/.test(pathname))
    event.respondWith(servePage(request))
})

export type {}
