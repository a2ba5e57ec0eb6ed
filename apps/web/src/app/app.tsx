import { type QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { createElement, type ReactNode, startTransition, useEffect, useRef, useState } from 'react'
import { Route, Switch } from 'wouter'
import { drafts } from '../api/drafts.ts'
import { type Opening, OpeningContext } from '../api/opening.ts'
import { QueryState } from '../api/query-state.tsx'
import { personStore, useSession } from '../api/session.ts'
import { type Site, SiteContext } from '../api/site.ts'
import { api, trpc } from '../api/trpc.ts'
import type { Host } from '../host/host.ts'
import { HostContext } from '../host/use-host.ts'
import type { Children } from '../ui/layout.tsx'
import { Navigate, useLocation } from '../ui/navigation.tsx'
import { useStore } from '../ui/store.ts'
import { DraftsContext } from '../ui/drafts-context.ts'
import { Frame } from './frame.tsx'
import { NOT_FOUND, pageComponent, ROUTES, type RouteSpec } from './routes.ts'
import { usePhoneSync } from './use-phone-sync.ts'

interface AppProps {
  host: Host
  queryClient: QueryClient
  /** The settings that came with the page, if any. */
  site: Site | null
  isSiteStale?: boolean
  opening: Opening | null
}

function SiteProvider({
  site,
  isSiteStale,
  children,
}: Children & Pick<AppProps, 'site' | 'isSiteStale'>): ReactNode {
  const query = trpc.site.info.useQuery(undefined, {
    initialData: site ?? undefined,
    initialDataUpdatedAt: isSiteStale ? 0 : undefined,
    staleTime: 10_000,
  })
  // An amount that an admin has changed shows from the next screen.
  const { pathname } = useLocation()
  const readFor = useRef(pathname)
  const { refetch } = query
  useEffect(() => {
    if (readFor.current !== pathname) void refetch()
    readFor.current = pathname
  }, [pathname, refetch])
  // Texts can go on quoting the last known settings while the network is down.
  return (
    <QueryState query={{ ...query, error: query.data ? null : query.error }}>
      {(value) => <SiteContext value={value}>{children}</SiteContext>}
    </QueryState>
  )
}

function AdminGate({ children }: Children): ReactNode {
  return (
    <QueryState query={trpc.account.me.useQuery(undefined, { staleTime: 60_000 })}>
      {({ isAdmin }) => (isAdmin ? children : <Navigate to="/profil" />)}
    </QueryState>
  )
}

function RoutedPage({ route }: { route: RouteSpec }): ReactNode {
  const session = useSession()
  const { pathname, search } = useLocation()
  const isLetIn = session === 'signedIn' || (session === 'free' && route.needsSignIn === 'any')
  if (route.needsSignIn && !isLetIn)
    return <Navigate to="/login" state={{ from: pathname + search }} />
  const page = createElement(pageComponent(route))
  return route.needsAdmin ? <AdminGate>{page}</AdminGate> : page
}

function Screens(props: Pick<AppProps, 'opening'>): ReactNode {
  // It is for the first screen alone.
  const [opening, setOpening] = useState(props.opening)
  useEffect(() => startTransition(() => setOpening(null)), [])
  usePhoneSync()
  // A new person starts from fresh screens.
  const person = useStore(personStore)
  return (
    <Frame key={person}>
      <OpeningContext value={opening}>
        <Switch>
          {[...ROUTES, NOT_FOUND].map((route) => (
            <Route key={route.path} path={route.path}>
              <RoutedPage route={route} />
            </Route>
          ))}
        </Switch>
      </OpeningContext>
    </Frame>
  )
}

export function App({ host, queryClient, opening, ...settings }: AppProps): ReactNode {
  return (
    <trpc.Provider client={api} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>
        <HostContext value={host}>
          <SiteProvider {...settings}>
            <DraftsContext value={drafts}>
              <Screens opening={opening} />
            </DraftsContext>
          </SiteProvider>
        </HostContext>
      </QueryClientProvider>
    </trpc.Provider>
  )
}
