import type { ReactNode } from 'react'
import { Router } from 'wouter'
import type { Opening } from '../api/opening.ts'
import { createQueryClient } from '../api/query-client.ts'
import type { Site } from '../api/site.ts'
import { App } from '../app/app.tsx'
import { seriesPath } from '../features/practice/series.ts'
import { browserHost } from '../host/browser-host.ts'
import type { Children } from '../ui/layout.tsx'

/** For a browser in which the app will not start, or has not yet. */
export function NeedsScript({ children }: Children): ReactNode {
  const challenge = <a href="/defi">Le défi du jour fonctionne quand même.</a>
  return (
    <>
      <p className="too-old">
        Ce navigateur est trop ancien pour la plupart des pages : préférez une version récente de
        Chrome ou de Firefox. {challenge}
      </p>
      {children}
      <p className="not-started">
        La page tarde à démarrer. Rechargez-la, et vérifiez que JavaScript est activé. {challenge}
      </p>
    </>
  )
}

interface RenderedAppProps {
  path: string
  search: string
  site: Site
  opening?: Opening | null
}

/** Links work at once. So does the opening question, whose buttons post the page's form. */
export function RenderedApp({ path, search, site, opening = null }: RenderedAppProps): ReactNode {
  const app = (
    <Router ssrPath={path} ssrSearch={search}>
      <App host={browserHost} queryClient={createQueryClient()} site={site} opening={opening} />
    </Router>
  )
  // As in the app, the home page's question leads on to its subject's page.
  const isLeavingHome = path === '/' && opening?.kind === 'series' && opening.choices.length > 0
  return opening ? (
    <form
      method="post"
      action={isLeavingHome ? seriesPath(opening.category) : undefined}
      className="before-script"
    >
      <input type="hidden" name="state" value={opening.state} />
      {app}
    </form>
  ) : (
    // Buttons and fields wait for the script, which would drop what they got.
    <fieldset disabled className="before-script">
      {app}
    </fieldset>
  )
}
