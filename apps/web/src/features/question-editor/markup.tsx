import { tiePunctuation } from '@champion/shared/text'
import { type ReactNode, useEffect } from 'react'
import { Notice } from '../../ui/feedback.tsx'
import { Html } from '../../ui/rich-text.tsx'
import { createStore, useStore } from '../../ui/store.ts'
import styles from './question-editor.module.css'
type Renderer = typeof import('@champion/shared/formula/render')

const rendererStore = createStore<Renderer | null>(null)

/** What the server draws with. It is downloaded only once a text may hold a formula. */
export function useRenderer(source: string): Renderer | null {
  const isNeeded = source.includes('\\')
  useEffect(() => {
    if (isNeeded) import('@champion/shared/formula/render').then(rendererStore.set, () => undefined)
  }, [isNeeded])
  return useStore(rendererStore)
}

export function Markup({ source }: { source: string }): ReactNode {
  const renderer = useRenderer(source)
  return renderer && source.includes('\\') ? (
    <Html html={renderer.htmlOf(source)} />
  ) : (
    <span className={styles.plain}>{tiePunctuation(source)}</span>
  )
}

const LOOKS_LIKE_MARKDOWN = /\$[^$\s]*[\\^_][^$\n]*\$/

export function FormulaFault({ source }: { source: string }): ReactNode {
  const formula = useRenderer(source)?.unreadableFormulaIn(source)
  if (LOOKS_LIKE_MARKDOWN.test(source))
    return (
      <Notice tone="warn">
        Ici, « $ » reste un dollar. Pour une formule, utilisez le bouton « Formule ».
      </Notice>
    )
  return formula !== undefined && <Notice tone="warn">Formule illisible : {formula}</Notice>
}
