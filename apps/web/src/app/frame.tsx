import { type ReactNode, Suspense, useEffect } from 'react'
import { useLocation, useNavigate, useNavigationType } from 'react-router'
import { useSite } from '../api/site.ts'
import { useHost } from '../host/use-host.ts'
import { Loading } from '../ui/feedback.tsx'
import type { Children } from '../ui/layout.tsx'
import { openDialogs } from '../ui/open-dialogs.ts'
import { StatusStrip } from '../ui/status-strip.tsx'
import { useStore } from '../ui/store.ts'
import { shieldTaps } from '../ui/tap-shield.ts'
import { Toaster } from '../ui/toast.tsx'
import { useOnline } from '../ui/use-online.ts'
import { ErrorBoundary } from './error-boundary.tsx'
import { Footer } from './footer.tsx'
import styles from './frame.module.css'
import { Header } from './header.tsx'
import { findRoute, titleOf } from './routes.ts'

function useScreenChange(pathname: string): void {
  const host = useHost()
  const navigate = useNavigate()
  const isNewScreen = String(useNavigationType()) !== 'POP'
  useEffect(() => {
    document.title = titleOf(findRoute(pathname))
    if (isNewScreen) scrollTo(0, 0)
  }, [pathname, isNewScreen])
  const hasWayBack = useStore(openDialogs).length > 0 || pathname !== '/'
  useEffect(() => {
    if (!hasWayBack) return undefined
    function goBack(): void {
      const [closeDialog] = openDialogs.get().slice(-1)
      if (closeDialog) closeDialog()
      // A deep link has no screen behind it.
      else if ((history.state as { idx?: number } | null)?.idx) void navigate(-1)
      else void navigate('/', { replace: true })
    }
    return host.showBackButton(goBack)
  }, [host, navigate, pathname, hasWayBack])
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
      <aside aria-label="État du site" aria-live="polite">
        {mode === 'demo' && <p className={styles.banner}>Mode démo : l’argent est fictif.</p>}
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
