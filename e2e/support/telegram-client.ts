import { type BrowserContext, expect, type Page } from '@playwright/test'
import type { FakeUser } from '../../apps/server/src/testing/fake-bot-api-state.ts'
import {
  type FakeBotApi,
  signInitData,
  startFakeBotApi,
} from '../../apps/server/src/testing/fake-bot-api.ts'
import { test } from './fixtures.ts'
import { type Site, startSite } from './site.ts'

/** Telegram wants HTTPS. No request leaves the machine: this name is answered by the test's server. */
export const PUBLIC_URL = 'https://quiz.example.test'
export const ADMIN_CHAT = '-1001'
export const CHAT_ADMIN = { id: 900, first_name: 'Chef', username: 'chef' }

async function serveAsPublicUrl(context: BrowserContext, site: Site) {
  await context.route(`${PUBLIC_URL}/**`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(PUBLIC_URL, site.url) })
    await route.fulfill({ response })
  })
}

export function testWithBot(checkout: 'wallet' | 'stars') {
  return test.extend<object, { bot: FakeBotApi; site: Site }>({
    bot: [
      // oxlint-disable-next-line no-empty-pattern
      async ({}, provide) => {
        const bot = await startFakeBotApi()
        await provide(bot)
        await bot.close()
      },
      { scope: 'worker' },
    ],
    site: [
      async ({ bot }, provide) => {
        const site = await startSite({
          ...bot.env,
          PUBLIC_URL,
          DEMO_ADMIN_PASSWORD: 'demo-champion',
          TELEGRAM_CHECKOUT: checkout,
          TELEGRAM_CHANNEL: '@championquiz',
          ADMIN_CHAT_ID: ADMIN_CHAT,
          ADMIN_TELEGRAM_IDS: String(CHAT_ADMIN.id),
        })
        await provide(site)
        await site.remove()
      },
      { scope: 'worker', timeout: 150_000 },
    ],
    context: async ({ context, site }, provide) => {
      await serveAsPublicUrl(context, site)
      await provide(context)
      // Without the route, a page that is still loading would log its requests as failed.
      await Promise.all(context.pages().map((page) => page.goto('about:blank')))
      await context.unrouteAll({ behavior: 'ignoreErrors' })
    },
  })
}

interface Launch {
  url?: string
  version?: string
  initData?: string
  theme?: Record<string, string>
}

/** Plays a Telegram client around `page`: it records what the app posts, and sends it events. */
export async function hostInTelegram(page: Page) {
  const events: { name: string; data: any }[] = []
  await page.exposeFunction('recordEvent', (name: string, json?: string) =>
    events.push({ name, data: JSON.parse(json || 'null') }),
  )
  await page.addInitScript(
    'window.TelegramWebviewProxy = { postEvent: (name, json) => window.recordEvent(name, json) }',
  )
  const last = (name: string) => events.findLast((event) => event.name === name)?.data
  const send = (name: string, data?: object) =>
    page.evaluate(
      ([type, value]) => (window as any).Telegram.WebView.receiveEvent(type, value),
      [name, data],
    )

  return {
    events,
    last,
    count: (name: string) => events.filter((event) => event.name === name).length,
    send,
    async launch(
      user: FakeUser,
      { url = PUBLIC_URL, version = '8.0', initData = signInitData(user), theme = {} }: Launch = {},
    ) {
      const launch = new URLSearchParams({
        tgWebAppData: initData,
        tgWebAppVersion: version,
        tgWebAppPlatform: 'android',
        tgWebAppThemeParams: JSON.stringify(theme),
      })
      // A change of hash alone would not load the page again.
      await page.goto('about:blank')
      await page.goto(`${url}#${launch.toString()}`)
    },
    async pressMainButton(label: RegExp) {
      await expect
        .poll(() => last('web_app_setup_main_button'))
        .toMatchObject({ is_visible: true, is_active: true, text: expect.stringMatching(label) })
      await send('main_button_pressed')
    },
  }
}
