import { type BrowserContext, expect, test as base } from '@playwright/test'
import { type Site, startSite } from './site.ts'

interface Fixtures {
  /** For tests that provoke a refusal or cut the network, which Chromium logs as errors. */
  expectsFailedRequests: boolean
  /** A second person's browser. */
  otherContext: BrowserContext
}

function collectErrors(context: BrowserContext, expectsFailedRequests: boolean) {
  const errors: string[] = []
  context.on('weberror', (error) => errors.push(String(error.error())))
  context.on('console', (message) => {
    const isExpected = expectsFailedRequests && message.text().startsWith('Failed to load resource')
    if (message.type() === 'error' && !isExpected)
      errors.push(`${message.text()} (${message.location().url})`)
  })
  return errors
}

function siteFixture(
  settings?: Record<string, string>,
): [
  (needs: object, provide: (site: Site) => Promise<void>) => Promise<void>,
  { scope: 'worker'; timeout: number },
] {
  return [
    // Playwright reads a fixture's needs from this pattern.
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const site = await startSite(settings)
      await provide(site)
      await site.remove()
    },
    { scope: 'worker', timeout: 150_000 },
  ]
}

/** Every test fails on an error in the browser's console or in the server's log. */
export const test = base.extend<Fixtures, { site: Site }>({
  expectsFailedRequests: [false, { option: true }],
  site: siteFixture(),
  baseURL: ({ site }, provide) => provide(site.url),
  context: async ({ context, site, expectsFailedRequests }, provide) => {
    const errors = collectErrors(context, expectsFailedRequests)
    await provide(context)
    expect(errors).toEqual([])
    expect(site.printed.errors).toBe('')
  },
  otherContext: async ({ browser, expectsFailedRequests }, provide) => {
    const context = await browser.newContext()
    const errors = collectErrors(context, expectsFailedRequests)
    await provide(context)
    await context.close()
    expect(errors).toEqual([])
  },
})

/** The same, on a server of the file's own: for tests that change settings or stop it. */
export function testOnOwnSite(settings?: Record<string, string>) {
  return test.extend<object, { site: Site }>({ site: siteFixture(settings) })
}
