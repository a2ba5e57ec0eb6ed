import type { Host } from './host.ts'

const nothing = (): undefined => undefined

export const browserHost: Host = {
  isTelegram: false,
  showMainButton: null,
  showBackButton: nothing,
  // A reload resumes the play, so there is nothing to guard.
  protectPlay: nothing,
  vibrate(outcome) {
    // Refused, with an error, on a page that has not been touched yet.
    if (navigator.userActivation?.hasBeenActive !== false)
      navigator.vibrate?.(outcome === 'error' ? [60, 50, 60] : 20)
  },
  askToMessage: nothing,
  close: nothing,
  openOutside: (url) => void open(url, '_blank', 'noreferrer'),
  download(href, download) {
    Object.assign(document.createElement('a'), { href, download }).click()
  },
  openInvoice: () => Promise.resolve(null),
}
