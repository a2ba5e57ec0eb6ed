import { formatDateTime } from '@champion/shared/time'
import { ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { trpc } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { useSearch } from '../desk/use-search.tsx'

export function AuditLog(): ReactNode {
  const [search, field] = useSearch('Chercher une action, un administrateur ou un identifiant')
  return (
    <Page
      title="Journal"
      intro="Toutes les actions des administrateurs, sur le site comme dans Telegram."
    >
      {field}
      <Card>
        <Paged
          query={trpc.admin.audit.search.useInfiniteQuery({ search }, BY_CURSOR)}
          empty={[ScrollText, 'Aucune action trouvée.']}
        >
          {(entries) => (
            <List>
              {entries.map(({ id, action, summary, adminName, targetId, createdAt }) => (
                <ListItem
                  key={id}
                  aside={
                    action.startsWith('player.') && (
                      <Link to={`/admin/joueurs/${targetId}`}>Joueur</Link>
                    )
                  }
                >
                  <span>{summary}</span>
                  <small>
                    {adminName} · {formatDateTime(createdAt)}
                  </small>
                </ListItem>
              ))}
            </List>
          )}
        </Paged>
      </Card>
    </Page>
  )
}
