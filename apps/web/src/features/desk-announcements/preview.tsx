import { countOf, tiePunctuation } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { api, type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { Points } from '../../ui/data.tsx'
import { type Closable, Dialog } from '../../ui/dialog.tsx'
import { Card } from '../../ui/layout.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { type Way, WAY_NAMES } from './ways.ts'

export type Draft = Required<
  Pick<Inputs['admin']['announcements']['send'], 'title' | 'text' | 'ways' | 'promotesStake'>
> &
  Pick<Inputs['admin']['announcements']['send'], 'linkPath' | 'sendAt' | 'bannerDays'>

type Reach = Outputs['admin']['announcements']['preview']

function reachOf(way: Way, reach: Reach, { bannerDays = 0 }: Draft): string {
  if (way === 'banner') return `tous les visiteurs, pendant ${countOf(bannerDays, 'jour')}`
  return way === 'channel' ? 'tous ses abonnés' : countOf(reach[way] ?? 0, 'joueur')
}

export function Preview({
  draft,
  onClose,
  onSent,
}: Closable & { draft: Draft; onSent: () => void }): ReactNode {
  const { title, text, linkPath, ways, promotesStake, sendAt } = draft
  return (
    <Dialog title="Aperçu" onClose={onClose}>
      <Card title={title}>
        <TypedText>{tiePunctuation(text)}</TypedText>
        {linkPath && <small>Avec un bouton « Voir »</small>}
      </Card>
      <QueryState query={trpc.admin.announcements.preview.useQuery(draft)}>
        {(reach) => (
          <ActionForm
            submitLabel={sendAt ? 'Programmer' : 'Envoyer maintenant'}
            done={sendAt ? 'Annonce programmée' : 'Annonce envoyée'}
            draft={false}
            onDone={onSent}
            send={() =>
              api.admin.announcements.send.mutate({
                ...draft,
                requestId: requestKeyOf('admin.announcements.send'),
              })
            }
          >
            <Points>
              {ways.map((way) => (
                <li key={way}>
                  {WAY_NAMES[way]} : {reachOf(way, reach, draft)}
                </li>
              ))}
            </Points>
            {promotesStake && (
              <small>Seuls les majeurs déclarés qui ne se sont pas exclus la recevront.</small>
            )}
            <p>
              {sendAt
                ? `Elle partira le ${formatDateTime(sendAt)}, heure de Kinshasa.`
                : 'Un message reçu ne peut pas être repris.'}
            </p>
          </ActionForm>
        )}
      </QueryState>
    </Dialog>
  )
}
