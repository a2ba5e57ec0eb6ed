import type Sdk from '@twa-dev/sdk'
import type { Host, MainButton } from './host.ts'
import { isFreshLaunch, SAVED_LAUNCH } from './telegram-launch.ts'

type WebApp = typeof Sdk

export interface TelegramLaunch {
  host: Host
  initData: string
  /** Unverified: only to tell whose data is on the phone. */
  userId: number | undefined
  startParameter: string | undefined
}

const NAVY = '#0a1a3f'
const GOLD = '#ffc933'

async function loadSdk(): Promise<WebApp> {
  try {
    // The SDK would fill the gaps of this launch with those of the previous account.
    if (isFreshLaunch()) sessionStorage.removeItem(SAVED_LAUNCH)
  } catch {
    // Blocked storage holds no earlier launch.
  }
  const sdk = (await import('@twa-dev/sdk')).default as WebApp | { default: WebApp }
  // Its CommonJS build arrives wrapped twice.
  return 'default' in sdk ? sdk.default : sdk
}

function followTheme(app: WebApp): void {
  const apply = (): void => void (document.documentElement.dataset.theme = app.colorScheme)
  apply()
  app.onEvent('themeChanged', apply)
  if (app.isVersionAtLeast('6.9')) app.setHeaderColor(NAVY)
}

function openOutside(app: WebApp, url: string): void {
  if (url.startsWith('https://t.me/')) app.openTelegramLink(url)
  else app.openLink(url)
}

/** The Mini App must stay on its own origin, so other sites open through Telegram. */
function routeOutsideLinks(app: WebApp): void {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null
    if (!link || !/^https?:$/.test(link.protocol) || link.origin === location.origin) return
    event.preventDefault()
    openOutside(app, link.href)
  })
}

/**
 * The SDK throws at a request while the last of its kind is unanswered, and a client that drops one
 * never answers. The function returned says whether the request was made.
 */
function oneAtATime(): (request: (done: () => void) => void) => boolean {
  let isAwaited = false
  return (request) => {
    if (isAwaited) return false
    isAwaited = true
    try {
      request(() => (isAwaited = false))
      return true
    } catch {
      return false
    }
  }
}

function createHost(app: WebApp): Host {
  const has = (version: string): boolean => app.isVersionAtLeast(version)
  const askDownload = oneAtATime()
  const askWriteAccess = oneAtATime()
  let mayWrite = app.initDataUnsafe.user?.allows_write_to_pm
  return {
    isTelegram: true,
    showMainButton({ label, isBusy, onPress }: MainButton) {
      app.MainButton.setParams({
        text: label,
        color: GOLD,
        text_color: NAVY,
        is_active: !isBusy,
        is_visible: true,
      })
      app.MainButton.onClick(onPress)
      return () => void app.MainButton.offClick(onPress).hide()
    },
    showBackButton(onPress) {
      if (!has('6.1')) return undefined
      app.BackButton.onClick(onPress)
      app.BackButton.show()
      return () => {
        app.BackButton.offClick(onPress)
        app.BackButton.hide()
      }
    },
    protectPlay() {
      if (has('6.2')) app.enableClosingConfirmation()
      if (has('7.7')) app.disableVerticalSwipes()
      const path = location.pathname
      if (has('6.1')) app.BackButton.hide()
      return () => {
        // After a change of page, the button is the new page's to show.
        if (has('6.1') && location.pathname === path) app.BackButton.show()
        if (has('6.2')) app.disableClosingConfirmation()
        if (has('7.7')) app.enableVerticalSwipes()
      }
    },
    vibrate(outcome) {
      if (!has('6.1')) return
      if (outcome === 'tap') app.HapticFeedback.impactOccurred('light')
      else app.HapticFeedback.notificationOccurred(outcome)
    },
    openOutside: (url) => openOutside(app, url),
    download(path, fileName, isLate) {
      const url = location.origin + path
      const canAsk = has('8.0') && url.startsWith('https:') && !isLate
      const isAsked =
        canAsk && askDownload((done) => app.downloadFile({ url, file_name: fileName }, done))
      if (!isAsked) app.openLink(url)
    },
    openInvoice(url) {
      if (has('6.1'))
        return new Promise((resolve) =>
          app.openInvoice(url, (status) =>
            resolve(status === 'pending' ? null : status === 'paid'),
          ),
        )
      openOutside(app, url)
      return Promise.resolve(null)
    },
    askToMessage() {
      if (!has('6.9') || mayWrite) return
      askWriteAccess((done) =>
        app.requestWriteAccess((isGranted) => {
          mayWrite = isGranted
          done()
        }),
      )
    },
    close: () => app.close(),
  }
}

export async function launchInTelegram(): Promise<TelegramLaunch> {
  const isFresh = isFreshLaunch()
  const app = await loadSdk()
  followTheme(app)
  routeOutsideLinks(app)
  app.expand()
  app.ready()
  const { user, start_param } = app.initDataUnsafe
  return {
    host: createHost(app),
    initData: app.initData,
    userId: user?.id,
    startParameter: isFresh ? start_param : undefined,
  }
}
