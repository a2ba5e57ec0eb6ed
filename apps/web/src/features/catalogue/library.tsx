import { formatFileSize } from '@champion/shared/text'
import { Download, Library as LibraryIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { DownloadButton } from '../../host/download-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Meter } from '../../ui/data.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Grid, Row } from '../../ui/layout.tsx'
import { ItemCard } from './item-card.tsx'
import { placeOf } from './offer.tsx'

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
                  <DownloadButton
                    fetchLink={() => api.catalogue.downloadLink.mutate({ id: item.id })}
                  >
                    <Download /> Télécharger ({formatFileSize(item.file.size)})
                  </DownloadButton>
                ) : item.kind === 'pack' ? (
                  <ButtonLink to={placeOf(item).path}>{placeOf(item).label}</ButtonLink>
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
