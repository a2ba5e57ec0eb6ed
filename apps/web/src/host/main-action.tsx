import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Button } from '../ui/button.tsx'
import type { MainButton } from './host.ts'
import { useHost } from './use-host.ts'

/** A screen's main action: Telegram's own button there, a gold one in a browser. */
export function MainAction({
  label,
  isBusy = false,
  onPress,
}: Omit<MainButton, 'isBusy'> & { isBusy?: boolean }): ReactNode {
  const { showMainButton } = useHost()
  const press = useEffectEvent(onPress)
  useEffect(
    () => showMainButton?.({ label, isBusy, onPress: () => press() }),
    [showMainButton, label, isBusy],
  )
  if (showMainButton) return null
  return (
    <Button look="gold" disabled={isBusy} onClick={onPress}>
      {label}
    </Button>
  )
}
