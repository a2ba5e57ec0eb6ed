import type { Display } from '@champion/shared/question'
import { tiePunctuation } from '@champion/shared/text'
import formulaStyles from 'katex/dist/katex-swap.min.css?url'
import type { ReactNode } from 'react'
import type { Children } from './layout.tsx'
import styles from './rich-text.module.css'

export const FORMULA_STYLES = formulaStyles

let isRequested = false

/** The server draws formulas. Their styles and fonts come with the first that a page shows. */
function dressFormulas(element: HTMLElement | null): void {
  if (!element?.querySelector('.katex')) return
  for (const part of element.querySelectorAll<HTMLElement>('[data-style]'))
    part.style.cssText = part.dataset.style ?? ''
  if (isRequested) return
  isRequested = true
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: formulaStyles,
  })
  link.addEventListener('load', () => document.documentElement.classList.add('has-formulas'))
  link.addEventListener('error', () => (isRequested = false))
  document.head.append(link)
}

/** Only for what `formula/render.ts` made, which escapes every text. */
export function Html({ html, isInline }: { html: string; isInline?: boolean }): ReactNode {
  return (
    <span
      key={html}
      ref={dressFormulas}
      className={isInline ? undefined : styles.rich}
      // oxlint-disable-next-line react/no-danger
      dangerouslySetInnerHTML={{ __html: html }}
    />
  )
}

/** One of a question's texts, with its formulas and underlined words. */
export function RichText({ text, display }: { text: string; display?: Display }): ReactNode {
  const html = display?.html.find(([plain]) => plain === text)?.[1]
  return html ? <Html html={html} /> : tiePunctuation(text)
}

export function Passage({ children, isFolded }: Children & { isFolded?: boolean }): ReactNode {
  return (
    <details className={styles.passage} open={!isFolded}>
      <summary>Texte à lire</summary>
      {children}
    </details>
  )
}

export function PictureView({ description, ...image }: NonNullable<Display['picture']>): ReactNode {
  return <img className={styles.picture} alt={description} {...image} />
}
