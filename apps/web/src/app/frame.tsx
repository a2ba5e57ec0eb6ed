import { type ReactNode, Suspense, useEffect } from 'react'
import { useSite } from '../api/site.ts'
import { useHost } from '../host/use-host.ts'
import { Loading } from '../ui/feedback.tsx'
import type { Children } from '../ui/layout.tsx'
import { hasScreenBehind, navigate, useLocation } from '../ui/navigation.tsx'
import { openDialogs } from '../ui/open-dialogs.ts'
import { StatusStrip } from '../ui/status-strip.tsx'
import { useStore } from '../ui/store.ts'
import { shieldTaps } from '../ui/tap-shield.ts'
import { Toaster } from '../ui/toast.tsx'
import { useOnline } from '../ui/use-online.ts'
import { Banner } from './banner.tsx'
import { ErrorBoundary } from './error-boundary.tsx'
import { Footer } from './footer.tsx'
import styles from './frame.module.css'
import { Header } from './header.tsx'
import { findRoute, titleOf } from './routes.ts'
import { TabBar } from './tab-bar.tsx'

/** After a reload or Back, the browser puts the page where it was. */
let restoredPath = typeof location === 'undefined' ? null : location.pathname
if (restoredPath) addEventListener('popstate', () => (restoredPath = location.pathname), true)

function useScreenChange(pathname: string): void {
  const host = useHost()
  useEffect(() => {
    document.title = titleOf(findRoute(pathname))
    if (pathname !== restoredPath) scrollTo(0, 0)
    restoredPath = null
  }, [pathname])
  const hasWayBack = useStore(openDialogs).length > 0 || pathname !== '/'
  useEffect(() => {
    if (!hasWayBack) return undefined
    function goBack(): void {
      const [closeDialog] = openDialogs.get().slice(-1)
      if (closeDialog) closeDialog()
      // A deep link has no screen behind it.
      else if (hasScreenBehind()) history.back()
      else navigate('/', { replace: true })
    }
    return host.showBackButton(goBack)
  }, [host, pathname, hasWayBack])
}

export function Frame({ children }: Children): ReactNode {
  const { pathname } = useLocation()
  const { mode } = useSite()
  const isOnline = useOnline()
  useScreenChange(pathname)
  useEffect(shieldTaps, [])
  return (
    <>
      <a className={styles.skip} href="#contenu">
        Aller au contenu
      </a>
      <Header key={pathname} />
      {!pathname.startsWith('/admin') && <TabBar />}
      <aside aria-label="État du site" aria-live="polite">
        {mode === 'demo' && <p className={styles.banner}>Mode démo : l’argent est fictif.</p>}
        <Banner />
      </aside>
      <main id="contenu" className={styles.main} tabIndex={-1}>
        <ErrorBoundary key={pathname}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
      {!isOnline && <StatusStrip>Vous êtes hors connexion.</StatusStrip>}
      <Toaster />
    </>
  )
}
