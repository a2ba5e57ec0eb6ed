import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { SECOND } from '@champion/shared/time'
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import type { Deps } from '../platform/deps.ts'
import { packagePath } from '../platform/package-root.ts'
import { within } from '../platform/within.ts'
import { serveBuiltFiles } from './built-files.ts'
import { respondCompressed } from './compress.ts'
import type { RouteEnv } from './route.ts'
import { ASSET_HEADERS, pageHeaders } from './security-headers.ts'
import { readBody } from './upload.ts'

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
  readOpening: (deps: Deps, path: string, form: URLSearchParams) => Promise<unknown>
}

/** The web app's build for Node, which turns a path into a whole page. */
interface Prerenderer {
  PUBLIC_PATHS: string[]
  LOADER_HASH: string
  renderPage(request: {
    path: string
    search: string
    opening: unknown
    publicUrl: string
    site: unknown
    subject?: PageSubject | null
  }): Promise<{ page: { html: string }; isFound: boolean }>
}

const MAX_FORM_BYTES = 32 * 1024
const PRERENDERER = packagePath('dist', 'prerender', 'prerender.js')

function loadPrerenderer(): Promise<Prerenderer> {
  return import(/* @vite-ignore */ pathToFileURL(PRERENDERER).href) as Promise<Prerenderer>
}

/** Names under /assets hold a hash of their content. */
const keepForGood: MiddlewareHandler = async (c, next) => {
  for (const [name, value] of Object.entries(ASSET_HEADERS)) c.header(name, value)
  await next()
  c.header('Cache-Control', c.res.ok ? 'public, max-age=31536000, immutable' : 'no-cache')
}

/** Serves the React build. In development, Vite does. */
export function websiteRoutes(
  { config }: Deps,
  { readSite, listItemPaths, describeItemPage, readOpening }: Content,
): Hono<RouteEnv> {
  const website = new Hono<RouteEnv>()
  if (!existsSync(PRERENDERER)) return website
  // Loaded now, with the files that it names: a later build would replace both.
  const prerenderer = loadPrerenderer()
  const builtFiles = serveBuiltFiles(packagePath('dist', 'web'))
  const { publicUrl } = config
  const headers = prerenderer.then(({ LOADER_HASH }) =>
    Object.entries(pageHeaders(config, LOADER_HASH)),
  )

  async function servePage(c: Context<RouteEnv>, form: URLSearchParams): Promise<Response> {
    const { deps } = c.var
    const { path, url } = c.req
    const reads = Promise.all([
      readSite(deps),
      describeItemPage(deps, path),
      readOpening(deps, path, form),
    ])
    // Without the database, or behind a crowd, the page still loads and asks for itself.
    const [site = null, subject, opening] =
      (await within(2 * SECOND, reads).catch(() => null)) ?? []
    const request = {
      path,
      search: new URL(url).search.slice(1),
      publicUrl,
      site,
      subject,
      opening,
    }
    const { page, isFound } = await (await prerenderer).renderPage(request)
    return respondCompressed(c, page.html, isFound ? 200 : 404, 'text/html; charset=utf-8', page)
  }

  return website
    .get('/assets/*', keepForGood, builtFiles)
    .use(async (c, next) => {
      for (const [name, value] of await headers) c.header(name, value)
      c.header('Cache-Control', 'no-cache')
      await next()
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
    .get('/:file{.+\\.\\w+}', builtFiles)
    .get('*', (c) => servePage(c, new URLSearchParams()))
    .on('POST', ['/', '/defi', '/entrainement/:subject'], async (c) => {
      const body = Buffer.from(await readBody(c.req.raw, MAX_FORM_BYTES)).toString()
      // Another site must not answer in a visitor's name.
      return servePage(
        c,
        new URLSearchParams(c.req.header('Sec-Fetch-Site') === 'cross-site' ? '' : body),
      )
    })
}
