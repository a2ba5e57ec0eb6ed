import { createStore } from './store.ts'

/** How to close each open dialog, the topmost last. Telegram's own buttons lie outside them. */
export const openDialogs = createStore<(() => void)[]>([])

export function registerDialog(close: () => void): () => void {
  openDialogs.set([...openDialogs.get(), close])
  return () => openDialogs.set(openDialogs.get().filter((other) => other !== close))
}
