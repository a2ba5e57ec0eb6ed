import { type ComponentProps, type ReactNode, use, useId, useState } from 'react'
import styles from './form.module.css'
import { FaultyField } from './form.tsx'

export interface Labelled {
  label: string
  name: string
  hint?: ReactNode
  /** Shown in place of the hint. */
  problem?: string | null
  optional?: boolean
}

type ControlProps = Pick<
  ComponentProps<'input'>,
  'id' | 'name' | 'className' | 'required' | 'aria-invalid' | 'aria-describedby'
>

function Field({
  label,
  name,
  hint,
  problem,
  optional,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId()
  const isFaulty = use(FaultyField) === name || Boolean(problem)
  const note = problem ?? hint
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {control({
        id,
        name,
        className: styles.control,
        required: !optional,
        'aria-invalid': isFaulty,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <small id={`${id}-note`} className={problem ? styles.error : undefined}>
          {note}
        </small>
      )}
    </div>
  )
}

export function Input({
  label,
  name,
  hint,
  problem,
  optional,
  ...props
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field
      {...{ label, name, hint, problem, optional }}
      control={(shared) => <input {...shared} {...props} />}
    />
  )
}

/** Masked, with a button to check what was typed. */
export function SecretInput({
  label,
  name,
  hint,
  problem,
  optional,
  ...props
}: Labelled & ComponentProps<'input'>): ReactNode {
  const [isShown, setShown] = useState(false)
  return (
    <Field
      {...{ label, name, hint, problem, optional }}
      control={(shared) => (
        <div className={styles.secret}>
          <input
            {...shared}
            {...props}
            type={isShown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            data-secret
          />
          <button type="button" aria-controls={shared.id} onClick={() => setShown(!isShown)}>
            {isShown ? 'Masquer' : 'Afficher'}
          </button>
        </div>
      )}
    />
  )
}

export function TextArea({
  label,
  name,
  hint,
  optional,
  ...props
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field
      {...{ label, name, hint, optional }}
      control={(shared) => <textarea rows={4} {...shared} {...props} />}
    />
  )
}

interface SelectProps extends Labelled, Omit<ComponentProps<'select'>, 'name'> {
  options: [value: string, label: string][]
}

export function Select({ label, name, hint, problem, options, ...props }: SelectProps): ReactNode {
  const choices = options.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ))
  return (
    <Field
      {...{ label, name, hint, problem }}
      optional
      control={(shared) => (
        <select {...shared} {...props}>
          {choices}
        </select>
      )}
    />
  )
}

export function Checkbox({
  label,
  ...props
}: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...props} />
      {label}
    </label>
  )
}

/** A `Select`'s options, for names that are their own value and may be left out. */
export const choicesOf = (names: readonly string[], none: string): [string, string][] => [
  ['', none],
  ...names.map((name): [string, string] => [name, name]),
]
