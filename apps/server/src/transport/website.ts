import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { SECOND } from '@champion/shared/time'
import { Hono } from 'hono'
import type { Deps } from '../platform/deps.ts'
import { packagePath } from '../platform/package-root.ts'
import { within } from '../platform/within.ts'
import { serveBuiltFiles } from './built-files.ts'
import { respondCompressed } from './compress.ts'
import type { RouteEnv } from './route.ts'
import { pageHeaders } from './security-headers.ts'

/** What one page of many is about, such as an item of the shop. */
export interface PageSubject {
  path: string
  title: string
  description: string
  image?: string
}

interface Content {
  readSite: (deps: Deps) => Promise<unknown>
  listItemPaths: (deps: Deps) => Promise<string[]>
  describeItemPage: (deps: Deps, path: string) => Promise<PageSubject | null | undefined>
}

/** The web app's build for Node, which turns a path into a whole page. */
interface Prerenderer {
  PUBLIC_PATHS: string[]
  renderPage(request: {
    path: string
    publicUrl: string
    site: unknown
    subject?: PageSubject | null
  }): Promise<{ html: string; isFound: boolean }>
}

const PRERENDERER = packagePath('dist', 'prerender', 'prerender.js')

function loadPrerenderer(): Promise<Prerenderer> {
  return import(/* @vite-ignore */ pathToFileURL(PRERENDERER).href) as Promise<Prerenderer>
}

/** Serves the React build. In development, Vite does. */
export function websiteRoutes(
  { config }: Deps,
  { readSite, listItemPaths, describeItemPage }: Content,
): Hono<RouteEnv> {
  const website = new Hono<RouteEnv>()
  if (!existsSync(PRERENDERER)) return website
  // Loaded now, with the files that it names: a later build would replace both.
  const prerenderer = loadPrerenderer()
  const { publicUrl } = config
  const headers = Object.entries(pageHeaders(config))

  return website
    .use(async (c, next) => {
      for (const [name, value] of headers) c.header(name, value)
      await next()
      // Names under /assets hold a hash of their content.
      const isHashed = c.res.ok && c.req.path.startsWith('/assets/')
      c.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache')
    })
    .get('/robots.txt', (c) =>
      c.text(
        `User-agent: *\nDisallow: /admin\nDisallow: /files/\nSitemap: ${publicUrl}/sitemap.txt\n`,
      ),
    )
    .get('/sitemap.txt', async (c) =>
      c.text(
        [...(await prerenderer).PUBLIC_PATHS, ...(await listItemPaths(c.var.deps))]
          .map((path) => `${publicUrl}${path}\n`)
          .join(''),
      ),
    )
    .get('/:file{.+\\.\\w+}', serveBuiltFiles(packagePath('dist', 'web')))
    .get('*', async (c) => {
      // Without the database, or behind a crowd, the page still loads and asks for itself.
      const { deps } = c.var
      const reads = Promise.all([readSite(deps), describeItemPage(deps, c.req.path)])
      const [site = null, subject] = (await within(2 * SECOND, reads).catch(() => null)) ?? []
      const { html, isFound } = await (
        await prerenderer
      ).renderPage({ path: c.req.path, publicUrl, site, subject })
      return respondCompressed(c, html, isFound ? 200 : 404, 'text/html; charset=utf-8')
    })
}
