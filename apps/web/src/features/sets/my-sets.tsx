import { countOf } from '@champion/shared/text'
import { MAX_SET_QUESTIONS, MAX_SETS } from '@champion/shared/together'
import type { ReactNode } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { Card } from '../../ui/layout.tsx'
import { LinkRow } from '../together/link-row.tsx'

export function MySets(): ReactNode {
  const sets = trpc.sets.list.useQuery(undefined, { enabled: useIsPlayer() }).data ?? []
  return (
    <Card title="Mes questionnaires">
      <p>
        Écrivez vos questions, collez un test ou envoyez un fichier. Vous pouvez garder {MAX_SETS}{' '}
        questionnaires de {MAX_SET_QUESTIONS} questions.
      </p>
      <ButtonLink to="/questionnaires/nouveau">Créer un questionnaire</ButtonLink>
      {sets.length > 0 && (
        <List>
          {sets.map(({ id, title, questionCount, code }) => (
            <LinkRow
              key={id}
              to={`/questionnaires/${id}`}
              title={title}
              detail={`${countOf(questionCount, 'question')} · ${code ? 'partagé' : 'privé'}`}
            />
          ))}
        </List>
      )}
    </Card>
  )
}
