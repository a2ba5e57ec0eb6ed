import { createContext, type ReactNode } from 'react'
import { Button, type Look } from './button.tsx'
import { Notice } from './feedback.tsx'
import styles from './form.module.css'
import type { Children } from './layout.tsx'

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
}

export const FaultyField = createContext<string | undefined>(undefined)

export function Form({
  onSubmit,
  submitLabel,
  busyLabel = 'Un instant…',
  isBusy,
  error,
  look,
  children,
}: FormProps): ReactNode {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault()
        // A dialog's form can sit inside another form's tree.
        event.stopPropagation()
        const values = new FormData(event.currentTarget)
        const read: FieldReader = (name) => (values.get(name) as string | null) ?? ''
        if (!isBusy) onSubmit(read, event.currentTarget)
      }}
    >
      <FaultyField value={error?.field}>{children}</FaultyField>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Button type="submit" look={look} disabled={isBusy}>
        {isBusy ? busyLabel : submitLabel}
      </Button>
    </form>
  )
}
