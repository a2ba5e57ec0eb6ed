import { type ReactNode, useState } from 'react'
import { Input } from '../../ui/fields.tsx'
import { useSettled } from '../../ui/use-settled.ts'

/** A search field, and its text once the admin pauses in typing. */
export function useSearch(label: string, initial = ''): [search: string, field: ReactNode] {
  const [typed, setTyped] = useState(initial)
  const search = useSettled(typed)
  return [
    search,
    <Input
      key="search"
      label={label}
      name="search"
      type="search"
      optional
      maxLength={100}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />,
  ]
}
