import { createContext, use } from 'react'
import { useMe, useSite } from '../api/site.ts'
import { browserHost } from './browser-host.ts'
import type { Host } from './host.ts'

export const HostContext = createContext<Host>(browserHost)

export function useHost(): Host {
  return use(HostContext)
}

/** Never to a known minor or a self-excluded player. */
export function useIsStakeOffered(): boolean {
  const me = useMe()
  return useIsWalletOffered() && (me?.kind !== 'full' || me.mayStake)
}

/** Inside Telegram with `stars` checkout, nothing is paid from the wallet. The server enforces it. */
export function useIsWalletOffered(): boolean {
  const { telegramCheckout } = useSite()
  return !useHost().isTelegram || telegramCheckout === 'wallet'
}
