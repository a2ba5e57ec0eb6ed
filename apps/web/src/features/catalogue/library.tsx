import { formatFileSize } from '@champion/shared/text'
import { Download, Library as LibraryIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Meter } from '../../ui/data.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Grid, Row } from '../../ui/layout.tsx'
import { ItemCard } from './item-card.tsx'

function DownloadButton({ id, size }: { id: string; size: number }): ReactNode {
  const host = useHost()
  const link = trpc.catalogue.downloadLink.useMutation({
    onSuccess: ({ path, fileName }) => host.download(path, fileName),
    onError: (error) => toastError(error),
  })
  return (
    <Button disabled={link.isPending} onClick={() => link.mutate({ id })}>
      <Download /> Télécharger ({formatFileSize(size)})
    </Button>
  )
}

export function Library(): ReactNode {
  return (
    <QueryState query={useOfflineCopy('library', trpc.catalogue.library.useQuery())}>
      {(items) =>
        items.length === 0 ? (
          <Empty icon={LibraryIcon}>
            <p>Votre bibliothèque est encore vide.</p>
            <Row>
              <ButtonLink to="/formations" look="soft">
                Formations
              </ButtonLink>
              <ButtonLink to="/livres" look="soft">
                Livres
              </ButtonLink>
            </Row>
          </Empty>
        ) : (
          <Grid>
            {items.map((item) => (
              <ItemCard key={item.id} item={{ ...item, features: [], lessonCount: 0 }}>
                {item.file ? (
                  <DownloadButton id={item.id} size={item.file.size} />
                ) : (
                  <>
                    <small>
                      Leçons terminées : {item.lessonsRead} sur {item.lessonCount}
                    </small>
                    <Meter
                      label="Leçons terminées"
                      value={item.lessonsRead}
                      max={item.lessonCount}
                    />
                    <ButtonLink to={`/bibliotheque/${item.id}`}>
                      {item.lessonsRead > 0 ? 'Continuer la formation' : 'Commencer la formation'}
                    </ButtonLink>
                  </>
                )}
              </ItemCard>
            ))}
          </Grid>
        )
      }
    </QueryState>
  )
}
