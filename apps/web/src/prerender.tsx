import { readFileSync } from 'node:fs'
import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { Router } from 'wouter'
import { createQueryClient } from './api/query-client.ts'
import type { Site } from './api/site.ts'
import { App } from './app/app.tsx'
import { filesOf, type Manifest } from './app/manifest.ts'
import { findRoute, NOT_FOUND, preloadPage, ROUTES, type RouteSpec, titleOf } from './app/routes.ts'
import { browserHost } from './host/browser-host.ts'
import { Loading } from './ui/feedback.tsx'
import { Page } from './ui/layout.tsx'

interface PageRequest {
  path: string
  publicUrl: string
  site: Site | null
  /** Null when the address names something that is not there. */
  subject?: (Pick<RouteSpec, 'path' | 'title' | 'description'> & { image?: string }) | null
}

export const PUBLIC_PATHS = ROUTES.filter(({ description }) => description).map(({ path }) => path)

const readBuilt = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8')
const template = readBuilt('template.html')
const manifest = JSON.parse(readBuilt('manifest.json')) as Manifest
const entryFiles = filesOf(manifest, ['index.html'])

function headOf(route: RouteSpec & { image?: string }, publicUrl: string): ReactNode {
  const { description, preview = description, image = '/share.png' } = route
  const pageFiles = filesOf(
    manifest,
    route.needsAdmin ? [] : [`src/pages/${route.page}.tsx`],
  ).filter((file) => !entryFiles.includes(file))
  return (
    <>
      <title>{titleOf(route)}</title>
      {description ? (
        <>
          <meta name="description" content={description} />
          <link rel="canonical" href={publicUrl + route.path} />
          <meta property="og:url" content={publicUrl + route.path} />
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
      {preview && (
        <>
          <meta property="og:type" content="website" />
          <meta property="og:locale" content="fr_CD" />
          <meta property="og:title" content={titleOf(route)} />
          <meta property="og:description" content={preview} />
          <meta property="og:image" content={publicUrl + image} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {pageFiles.map((file) => (
        <link
          key={file}
          rel={file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}
          fetchPriority={file.endsWith('.css') ? undefined : 'low'}
          crossOrigin=""
          href={`/${file}`}
        />
      ))}
    </>
  )
}

async function bodyOf(route: RouteSpec, site: Site | null): Promise<ReactNode> {
  if (!route.description || !site) return <Loading />
  await preloadPage(route)
  return (
    // Links work at once. Buttons and fields wait for the script, which would drop what they got.
    <fieldset disabled className="before-script">
      <Router ssrPath={route.path}>
        <App host={browserHost} queryClient={createQueryClient()} site={site} />
      </Router>
    </fieldset>
  )
}

const rendered = new Map<RouteSpec, { siteJson: string; html: string }>()

/** A whole page. Public ones hold their text, rendered again whenever a setting changes. */
export async function renderPage({
  path,
  publicUrl,
  site,
  subject,
}: PageRequest): Promise<{ html: string; isFound: boolean }> {
  const route = findRoute(path)
  const siteJson = JSON.stringify(site).replaceAll('<', '\\u003c')
  let page = subject ? undefined : rendered.get(route)
  if (page?.siteJson !== siteJson) {
    const parts: Record<string, string> = {
      head: renderToStaticMarkup(headOf({ ...route, ...subject }, publicUrl)),
      body: renderToStaticMarkup(
        subject ? (
          <Page title={subject.title} intro={subject.description} width="medium">
            <Loading />
          </Page>
        ) : (
          await bodyOf(route, site)
        ),
      ),
      site: `<script id="site" type="application/json">${siteJson}</script>`,
    }
    page = {
      siteJson,
      html: template.replace(/<!--(head|body|site)-->/g, (_, name: string) => parts[name] ?? ''),
    }
    if (!subject) rendered.set(route, page)
  }
  return { html: page.html, isFound: route !== NOT_FOUND && subject !== null }
}
