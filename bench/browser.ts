import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { type Browser, chromium, type Page } from '@playwright/test'
import { CHROMIUM_FLAGS, findChromium } from '../scripts/chromium.ts'
import { stopLater } from './running.ts'
import { RIGHT } from './seed.ts'

export async function launch(...flags: string[]): Promise<Browser> {
  const args = [...CHROMIUM_FLAGS, ...flags]
  const browser = await chromium.launch({ executablePath: findChromium(), args })
  stopLater(() => browser.close())
  return browser
}

/** Relays a port, and counts the bytes that pass in both directions. */
export async function meter(serverPort: number): Promise<{ port: number; bytes: number }> {
  const wire = { port: 0, bytes: 0 }
  const relay = createServer((browser) => {
    const server = connect(serverPort, '127.0.0.1')
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ] as const) {
      from
        .on('data', (chunk) => (wire.bytes += chunk.length))
        .on('error', () => to.destroy())
        .pipe(to)
    }
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  wire.port = (relay.address() as AddressInfo).port
  return wire
}

/** With an empty cache, and no service worker to fill it. */
export async function newPage(browser: Browser, token?: string): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block', ignoreHTTPSErrors: true })
  if (token) await page.addInitScript(`localStorage.setItem('champion:player:token', '"${token}"')`)
  return page
}

export async function answerAll(page: Page): Promise<void> {
  for (let position = 1; position <= 5; position++) {
    await page.getByText(`Question ${position}/5`).waitFor()
    await page.getByRole('button', { name: RIGHT }).click()
  }
}
