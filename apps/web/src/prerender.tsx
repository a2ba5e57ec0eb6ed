import { readFileSync } from 'node:fs'
import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import type { Opening } from './api/opening.ts'
import type { Site } from './api/site.ts'
import { filesOf, type Manifest, sourcesOf } from './app/manifest.ts'
import { findRoute, NOT_FOUND, preloadPage, type RouteSpec } from './app/routes.ts'
import { NeedsScript, RenderedApp } from './prerender/body.tsx'
import { Head } from './prerender/head.tsx'
import { DESCRIPTIONS } from './prerender/page-texts.ts'
import { Loading } from './ui/feedback.tsx'
import { Page } from './ui/layout.tsx'

export { LOADER_HASH } from './prerender/loader.ts'

interface PageRequest {
  path: string
  search: string
  publicUrl: string
  site: Site | null
  /** Null when the address names something that is not there. */
  subject?: { path: string; title: string; description: string; image?: string } | null
  opening?: Opening | null
}

export const PUBLIC_PATHS = Object.keys(DESCRIPTIONS)

const readBuilt = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8')
const template = readBuilt('template.html')
const manifest = JSON.parse(readBuilt('manifest.json')) as Manifest

const jsonTag = (id: string, value: unknown): string =>
  `<script id="${id}" type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`

async function textOf(
  route: RouteSpec,
  { path, search, site, subject, opening }: PageRequest,
): Promise<ReactNode> {
  if (subject)
    return (
      <Page title={subject.title} intro={subject.description} width="medium">
        <Loading />
      </Page>
    )
  if (!site || !(opening ?? DESCRIPTIONS[route.path])) return null
  await preloadPage(route)
  return opening ? (
    <RenderedApp {...{ path, search, site, opening }} />
  ) : (
    <RenderedApp path={route.path} search="" site={site} />
  )
}

async function render(route: RouteSpec, request: PageRequest): Promise<string> {
  const { publicUrl, site, subject, opening } = request
  const text = await textOf(route, request)
  const files = filesOf(manifest, route.needsAdmin ? ['index.html'] : sourcesOf(route.page))
  const parts: Record<string, string> = {
    head: renderToStaticMarkup(
      <Head
        route={{ ...route, ...subject }}
        publicUrl={publicUrl}
        files={files}
        hasText={text !== null}
      />,
    ),
    body: renderToStaticMarkup(
      opening && route.makesGuest ? text : <NeedsScript>{text ?? <Loading />}</NeedsScript>,
    ),
    data: jsonTag('site', site) + (opening ? jsonTag('opening', opening) : ''),
  }
  return template.replace(/<!--(head|body|data)-->/g, (_, name: string) => parts[name] ?? '')
}

const rendered = new Map<RouteSpec, { siteJson: string; html: string }>()

/** A whole page. One that is the same for everyone stays one object until a setting changes. */
export async function renderPage(
  request: PageRequest,
): Promise<{ page: { html: string }; isFound: boolean }> {
  const route = findRoute(request.path)
  const isFound = route !== NOT_FOUND && request.subject !== null
  if (request.subject ?? request.opening)
    return { page: { html: await render(route, request) }, isFound }
  const siteJson = JSON.stringify(request.site)
  let page = rendered.get(route)
  if (page?.siteJson !== siteJson) {
    page = { siteJson, html: await render(route, request) }
    rendered.set(route, page)
  }
  return { page, isFound }
}
