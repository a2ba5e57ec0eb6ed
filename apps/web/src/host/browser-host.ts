import { copyText } from '../ui/copy.ts'
import type { Host } from './host.ts'

const nothing = (): undefined => undefined

export const browserHost: Host = {
  isTelegram: false,
  showMainButton: null,
  showBackButton: nothing,
  // A reload resumes the play, so there is nothing to guard.
  protectPlay: nothing,
  vibrate: nothing,
  askToMessage: nothing,
  close: nothing,
  share(text, url) {
    if (typeof navigator.share === 'function') navigator.share({ text, url }).catch(nothing)
    else void copyText(`${text} ${url}`, 'Résultat copié : collez-le où vous voulez')
  },
  download(href, download) {
    Object.assign(document.createElement('a'), { href, download }).click()
  },
  openInvoice: () => Promise.resolve(null),
}
