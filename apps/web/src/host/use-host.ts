import { createContext, use } from 'react'
import { useSite } from '../api/site.ts'
import { browserHost } from './browser-host.ts'
import type { Host } from './host.ts'

export const HostContext = createContext<Host>(browserHost)

export function useHost(): Host {
  return use(HostContext)
}

/** Inside Telegram with `stars` checkout, nothing is paid from the wallet. The server enforces it. */
export function useIsWalletOffered(): boolean {
  const { telegramCheckout } = useSite()
  return !useHost().isTelegram || telegramCheckout === 'wallet'
}
