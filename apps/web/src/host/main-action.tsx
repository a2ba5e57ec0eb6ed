import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Button } from '../ui/button.tsx'
import { openDialogs } from '../ui/open-dialogs.ts'
import { useStore } from '../ui/store.ts'
import { DOUBLE_TAP_MS } from '../ui/tap-shield.ts'
import type { MainButton } from './host.ts'
import { useHost } from './use-host.ts'

let lastPressAt = -Infinity

/** A screen's main action: Telegram's own button there, a gold one in a browser. */
export function MainAction({
  label,
  isBusy = false,
  onPress,
}: Omit<MainButton, 'isBusy'> & { isBusy?: boolean }): ReactNode {
  const { showMainButton } = useHost()
  const isUnderDialog = useStore(openDialogs).length > 0
  // The button stays in place from one screen to the next, so a double tap would press both.
  const press = useEffectEvent(() => {
    if (performance.now() - lastPressAt < DOUBLE_TAP_MS) return
    lastPressAt = performance.now()
    onPress()
  })
  useEffect(
    () => (isUnderDialog ? undefined : showMainButton?.({ label, isBusy, onPress: () => press() })),
    [showMainButton, label, isBusy, isUnderDialog],
  )
  if (showMainButton) return null
  return (
    <Button
      look="gold"
      type={import.meta.env.SSR ? 'submit' : 'button'}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- with no script, it brings this into view
      autoFocus={import.meta.env.SSR}
      disabled={isBusy}
      onClick={onPress}
    >
      {label}
    </Button>
  )
}
