import type { ReactNode } from 'react'
import { Input } from '../../ui/fields.tsx'
import type { Values } from '../desk/setting-values.ts'

interface WholeInputProps {
  label: string
  name: Exclude<keyof Values, 'smsSenders'> & `${string}${'s' | 'Age' | 'Percent' | 'Player'}`
  values: Values
  hint?: string
  optional?: boolean
}

export function WholeInput({ values, ...field }: WholeInputProps): ReactNode {
  return <Input {...field} type="number" min={0} defaultValue={String(values[field.name] ?? '')} />
}
