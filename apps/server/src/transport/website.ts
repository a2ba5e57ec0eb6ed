import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import type { Deps } from '../platform/deps.ts'
import { packagePath } from '../platform/package-root.ts'
import { respondCompressed } from './compress.ts'
import type { RouteEnv } from './route.ts'
import { pageHeaders } from './security-headers.ts'

/** The web app's build for Node, which turns a path into a whole page. */
interface Prerenderer {
  PUBLIC_PATHS: string[]
  renderPage(request: {
    path: string
    publicUrl: string
    site: unknown
  }): Promise<{ html: string; isFound: boolean }>
}

const PRERENDERER = packagePath('dist', 'prerender', 'prerender.js')

function loadPrerenderer(): Promise<Prerenderer> {
  return import(/* @vite-ignore */ pathToFileURL(PRERENDERER).href) as Promise<Prerenderer>
}

/** Serves the React build. In development, Vite does. */
export function websiteRoutes(
  { config }: Deps,
  readSite: (deps: Deps) => Promise<unknown>,
): Hono<RouteEnv> {
  const website = new Hono<RouteEnv>()
  if (!existsSync(PRERENDERER)) return website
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
        (await loadPrerenderer()).PUBLIC_PATHS.map((path) => `${publicUrl}${path}\n`).join(''),
      ),
    )
    .get(
      '/:file{.+\\.\\w+}',
      serveStatic({ root: packagePath('dist', 'web'), precompressed: true }),
      (c) => c.text('Introuvable', 404),
    )
    .get('*', async (c) => {
      // Without the database the page still loads, and says so itself.
      const site = await readSite(c.var.deps).catch(() => null)
      const { html, isFound } = await (
        await loadPrerenderer()
      ).renderPage({ path: c.req.path, publicUrl, site })
      return respondCompressed(c, html, isFound ? 200 : 404, 'text/html; charset=utf-8')
    })
}
