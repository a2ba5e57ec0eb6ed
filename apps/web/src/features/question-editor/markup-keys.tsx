import { type ReactNode, useEffect, useRef } from 'react'
import { Button } from '../../ui/button.tsx'
import { typeInto } from '../../ui/use-draft.ts'
import styles from './question-editor.module.css'

type TextField = HTMLInputElement | HTMLTextAreaElement

const KEYS: [label: string, before: string, example: string, after: string][] = [
  ['Formule', '\\(', 'x^2', '\\)'],
  ['Fraction', '\\(\\frac{', 'a', '}{b}\\)'],
  ['Racine', '\\(\\sqrt{', 'x', '}\\)'],
  ['Chimie', '\\(\\ce{', 'H2O', '}\\)'],
  ['Souligner', '\\souligne{', 'mot', '}'],
]

/** A phone's keyboard hides these signs. Each wraps what is selected in the last text field used. */
export function MarkupKeys(): ReactNode {
  const field = useRef<TextField>(null)
  const row = useRef<HTMLDivElement>(null)
  useEffect(() => {
    function remember({ target }: FocusEvent): void {
      if (target instanceof HTMLElement && 'markup' in target.dataset)
        field.current = target as TextField
    }
    addEventListener('focusin', remember)
    return () => removeEventListener('focusin', remember)
  }, [])
  function insert(before: string, example: string, after: string): void {
    const target = field.current?.isConnected
      ? field.current
      : row.current?.parentElement?.querySelector<TextField>('[data-markup]')
    if (!target) return
    const { value } = target
    const [from, to] = [target.selectionStart ?? value.length, target.selectionEnd ?? value.length]
    const inside = value.slice(from, to) || example
    typeInto(target, value.slice(0, from) + before + inside + after + value.slice(to))
    target.focus()
    target.setSelectionRange(from + before.length, from + before.length + inside.length)
  }
  return (
    <div ref={row} className={styles.keys}>
      {KEYS.map(([label, ...parts]) => (
        <Button key={label} look="soft" small onClick={() => insert(...parts)}>
          {label}
        </Button>
      ))}
    </div>
  )
}
