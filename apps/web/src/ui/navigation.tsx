import type { ComponentProps, ReactNode } from 'react'
import { Link as RouterLink, Redirect, useParams as useRouterParams, useRouter } from 'wouter'
import {
  navigate as go,
  useHistoryState,
  usePathname,
  useSearch,
} from 'wouter/use-browser-location'

interface Options {
  replace?: boolean
  state?: unknown
}

/** A history entry, in the shape that release 0.1 left in open tabs. `idx` is 0 on a tab's first. */
interface Entry {
  usr?: unknown
  idx?: number
}

const PUSHED: Entry = { idx: 1 }

export const hasScreenBehind = (): boolean => Boolean((history.state as Entry | null)?.idx)

export function navigate(to: string, { replace, state }: Options = {}): void {
  go(to, { replace, state: { usr: state, idx: replace ? Number(hasScreenBehind()) : 1 } })
}

export function useLocation(): { pathname: string; search: string; state: unknown } {
  const { ssrPath, ssrSearch } = useRouter()
  return {
    pathname: usePathname({ ssrPath }),
    search: useSearch({ ssrSearch }),
    state: useHistoryState<Entry | null>()?.usr,
  }
}

export function useSearchParams(): [
  URLSearchParams,
  (next: Record<string, string>, options?: Options) => void,
] {
  const { pathname, search } = useLocation()
  return [
    new URLSearchParams(search),
    (next, options) =>
      navigate(`${pathname}?${new URLSearchParams(next).toString()}`.replace(/\?$/, ''), options),
  ]
}

export function useParams(): Record<string, string | undefined> {
  // The router decodes all but the signs that an address reserves, such as `,` and `/`.
  const decode = (text?: string): string | undefined =>
    text?.replace(/%(2[346BCF]|3[ABDF]|40)/gi, decodeURIComponent)
  return Object.fromEntries(
    Object.entries(useRouterParams()).map(([name, text]) => [name, decode(text)]),
  )
}

type LinkProps = Omit<ComponentProps<'a'>, 'href' | 'ref'> & { to: string }

export function Link({ to, ...props }: LinkProps): ReactNode {
  const { pathname, search } = useLocation()
  if (!to.startsWith('/'))
    return (
      <a {...props} href={to}>
        {props.children}
      </a>
    )
  const isHere = to === pathname + search
  return (
    <RouterLink
      {...props}
      to={to}
      replace={isHere}
      state={isHere && typeof history !== 'undefined' ? { idx: Number(hasScreenBehind()) } : PUSHED}
    />
  )
}

/** Marked as current on its own page and, without `end`, on those under it. */
export function NavLink({ end, ...props }: LinkProps & { end?: boolean }): ReactNode {
  const { pathname } = useLocation()
  const isCurrent = pathname === props.to || (!end && pathname.startsWith(`${props.to}/`))
  return <Link {...props} aria-current={isCurrent ? 'page' : undefined} />
}

/** Takes the place of this screen in the history. */
export function Navigate({ to, state }: { to: string } & Pick<Options, 'state'>): ReactNode {
  return <Redirect to={to} replace state={{ usr: state, idx: Number(hasScreenBehind()) }} />
}
