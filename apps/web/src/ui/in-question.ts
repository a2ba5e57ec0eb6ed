import { useEffect } from 'react'
import { createStore } from './store.ts'

/** How many questions are being played. The frame gives them the whole screen. */
export const questionsOpen = createStore(0)

export function useWholeScreen(isOn = true): void {
  useEffect(() => {
    if (!isOn) return undefined
    questionsOpen.set(questionsOpen.get() + 1)
    return () => questionsOpen.set(questionsOpen.get() - 1)
  }, [isOn])
}
