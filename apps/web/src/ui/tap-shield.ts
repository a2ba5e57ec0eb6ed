export const DOUBLE_TAP_MS = 500

/**
 * After a tap on a button or a link, base.css covers that spot for an instant. The second tap of a
 * double tap then reaches neither the same control nor whatever has taken its place.
 */
export function shieldTaps(): () => void {
  const { classList, style } = document.documentElement
  let timer: ReturnType<typeof setTimeout> | undefined
  function shield({ target, detail, clientX, clientY }: MouseEvent): void {
    if (detail === 0 || !(target instanceof Element) || !target.closest('button, a')) return
    style.setProperty('--tap-x', `${clientX}px`)
    style.setProperty('--tap-y', `${clientY}px`)
    classList.add('just-tapped')
    clearTimeout(timer)
    timer = setTimeout(() => classList.remove('just-tapped'), DOUBLE_TAP_MS)
  }
  addEventListener('click', shield, true)
  return () => removeEventListener('click', shield, true)
}
