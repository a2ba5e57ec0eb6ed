import { createContext, type ReactNode } from 'react'
import { Button, type Look } from './button.tsx'
import { Notice } from './feedback.tsx'
import styles from './form.module.css'
import type { Children } from './layout.tsx'
import { useDraft } from './use-draft.ts'

export interface FormError {
  message: string
  /** The name of the field at fault. */
  field?: string
}

/** The text of the field with this name. */
export type FieldReader = (name: string) => string

interface FormProps extends Partial<Children>, Look {
  onSubmit: (read: FieldReader, form: HTMLFormElement) => void
  submitLabel: string
  busyLabel?: string
  isBusy?: boolean
  error?: FormError | null
  /** Names its draft, for a dialog whose text must outlive its screen. False keeps none. */
  draft?: string | false
}

export const FaultyField = createContext<string | undefined>(undefined)

export function Form({
  onSubmit,
  submitLabel,
  busyLabel = 'Un instant…',
  isBusy,
  error,
  look,
  draft: draftName,
  children,
}: FormProps): ReactNode {
  const { form, restored, save, markSent, discard } = useDraft(draftName)
  return (
    <form
      ref={form}
      className={styles.form}
      onChange={save}
      onSubmit={(event) => {
        event.preventDefault()
        // A dialog's form can sit inside another form's tree.
        event.stopPropagation()
        const values = new FormData(event.currentTarget)
        const read: FieldReader = (name) => (values.get(name) as string | null) ?? ''
        if (isBusy) return
        markSent()
        onSubmit(read, event.currentTarget)
      }}
    >
      {restored && (
        <Notice tone="warn">
          Brouillon retrouvé :{' '}
          {restored === 'unsent'
            ? 'il n’a pas encore été enregistré.'
            : 'son envoi n’a pas été confirmé. Vérifiez avant de le renvoyer.'}{' '}
          <Button look="plain" small onClick={discard}>
            L’effacer
          </Button>
        </Notice>
      )}
      <FaultyField value={error?.field}>{children}</FaultyField>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Button type="submit" look={look} disabled={isBusy}>
        {isBusy ? busyLabel : submitLabel}
      </Button>
    </form>
  )
}
