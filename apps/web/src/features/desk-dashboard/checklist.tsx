import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { List, ListItem, Meter } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'

export function Checklist(): ReactNode {
  const steps = trpc.admin.dashboard.checklist.useQuery().data
  if (!steps?.length) return null
  const required = steps.filter(({ isOptional }) => !isOptional)
  const done = required.filter(({ isDone }) => isDone).length
  return (
    <Card title={`Avant l’ouverture : ${done} sur ${required.length}`}>
      <Meter label="Étapes faites" value={done} max={required.length} />
      <p>
        Le <Link to="/admin/guide">guide</Link> explique chaque tâche.
      </p>
      <List>
        {steps.map(({ title, hint, path, isDone, isOptional }) => (
          <ListItem
            key={title}
            aside={
              isDone ? <Badge tone="good">Fait</Badge> : isOptional && <Badge>Facultatif</Badge>
            }
          >
            {path && !isDone ? <Link to={path}>{title}</Link> : <span>{title}</span>}
            {!isDone && <small>{hint}</small>}
          </ListItem>
        ))}
      </List>
      <FormButton
        label="Masquer cette liste"
        look="plain"
        submitLabel="Masquer pour de bon"
        done="Liste masquée"
        send={() => api.admin.settings.update.mutate({ isChecklistHidden: true })}
      >
        <p>Elle disparaît d’elle-même une fois toutes les étapes faites.</p>
      </FormButton>
    </Card>
  )
}
