import { type ReactNode, useRef } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import type { FieldReader } from '../../ui/form.tsx'
import { Card, type Children } from '../../ui/layout.tsx'
import type { Changes } from './setting-values.ts'

/** Sends only what was edited here, so that an old tab never undoes another admin's change. */
export function Section({
  title,
  changes,
  children,
}: Children & { title: string; changes: (read: FieldReader) => Changes }): ReactNode {
  const saved = useRef<Record<string, unknown>>(trpc.useUtils().admin.settings.get.getData() ?? {})
  async function save(read: FieldReader): Promise<void> {
    const typed = changes(read)
    const edits = Object.entries(typed).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved.current[name]),
    )
    await api.admin.settings.update.mutate(Object.fromEntries(edits))
    saved.current = { ...saved.current, ...typed }
  }
  return (
    <Card title={title}>
      <ActionForm submitLabel="Enregistrer" done="Réglages enregistrés" send={save}>
        {children}
      </ActionForm>
    </Card>
  )
}
