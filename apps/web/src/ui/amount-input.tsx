import { formatCdf } from '@champion/shared/money'
import { parseAmount } from '@champion/shared/parse-amount'
import { type ReactNode, useState } from 'react'
import { Input, type Labelled } from './fields.tsx'

interface AmountInputProps extends Labelled {
  defaultValue?: number | null
  /** With `onChange`, for a form that fills the field itself. */
  value?: string
  onChange?: (text: string) => void
}

/** Shows how the typed amount is understood, since `5.000` and `5,000` both mean 5000. */
export function AmountInput({
  defaultValue,
  value,
  onChange,
  hint,
  ...props
}: AmountInputProps): ReactNode {
  const [typed, setTyped] = useState(String(defaultValue ?? ''))
  const text = value ?? typed
  const parsed = text.trim() ? parseAmount(text) : null
  return (
    <Input
      {...props}
      inputMode="numeric"
      autoComplete="off"
      maxLength={40}
      value={text}
      onChange={({ target }) => {
        setTyped(target.value)
        onChange?.(target.value)
      }}
      hint={
        parsed?.ok ? (
          <>
            Soit {formatCdf(parsed.amount)}. {hint}
          </>
        ) : (
          hint
        )
      }
      problem={parsed && !parsed.ok ? parsed.reason : null}
    />
  )
}

/** The francs in a typed amount, or null. */
export function francsIn(text: string): number | null {
  const parsed = parseAmount(text)
  return parsed.ok ? parsed.amount : null
}
