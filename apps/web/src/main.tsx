import './ui/tokens.css'
import './ui/base.css'
import { startTransition, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import type { Opening } from './api/opening.ts'
import { createQueryClient } from './api/query-client.ts'
import { EXPIRED, farewellStore, personStore, restoreSession, tokenStore } from './api/session.ts'
import type { Site } from './api/site.ts'
import { App } from './app/app.tsx'
import { followReleases, registerServiceWorker } from './app/releases.ts'
import { findRoute, preloadPage } from './app/routes.ts'
import { StopScreen } from './app/stop-screen.tsx'
import { browserHost } from './host/browser-host.ts'
import { isInsideTelegram } from './host/telegram-launch.ts'
import { navigate } from './ui/navigation.tsx'

const root = createRoot(document.getElementById('root') as HTMLElement)

const sentWithPage = (id: string): unknown =>
  JSON.parse(document.getElementById(id)?.textContent || 'null')

async function start(): Promise<void> {
  // Before the router runs, as it drops the hash that holds Telegram's launch data.
  const telegram = isInsideTelegram()
    ? await (await import('./app/telegram-start.tsx')).startInTelegram()
    : null
  if (telegram?.refusal) return root.render(telegram.refusal)
  if (!telegram) restoreSession()

  const queryClient = createQueryClient()
  personStore.subscribe(() => {
    queryClient.removeQueries({ predicate: ({ queryKey }) => String(queryKey[0]) !== 'site,info' })
    if (telegram) root.render(telegram.farewell)
  })
  // A visitor who becomes a guest keeps their screen, which may now say more.
  tokenStore.subscribe(() =>
    setTimeout(() => void queryClient.invalidateQueries(undefined, { cancelRefetch: false })),
  )
  // Or the player would go on practising as a new guest, apart from their own progress.
  farewellStore.subscribe(() => {
    const from = location.pathname
    if (!telegram && farewellStore.get() === EXPIRED && findRoute(from).makesGuest)
      navigate('/login', { replace: true, state: { from } })
  })
  const site = sentWithPage('site') as Site | null
  const opening = tokenStore.get() ? null : (sentWithPage('opening') as Opening | null)
  // So that a reload does not post the last answer again.
  if (opening) history.replaceState(history.state, '', location.href)
  // A page with no rendered text may be the service worker's copy, with the settings of its day.
  const isSiteStale = !document.querySelector('.before-script')
  // The text that the server rendered stays on screen until the real page can replace it.
  await preloadPage(findRoute(location.pathname)).catch(() => undefined)
  // As a transition, it renders in slices, and a slow phone keeps scrolling meanwhile.
  startTransition(() =>
    root.render(
      <StrictMode>
        <App
          host={telegram?.host ?? browserHost}
          queryClient={queryClient}
          site={site}
          isSiteStale={isSiteStale}
          opening={opening}
        />
      </StrictMode>,
    ),
  )
  if (!import.meta.env.PROD || telegram) return
  // Its downloads are spared to whoever only looks, and come after the page's own requests.
  const prepareOffline = (): void => void setTimeout(registerServiceWorker, 3000)
  if (tokenStore.get()) prepareOffline()
  else addEventListener('click', prepareOffline, { once: true })
}

followReleases()
start().catch(() =>
  root.render(
    <StopScreen
      title="Page indisponible"
      text="Cette page n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez-la."
    />,
  ),
)
