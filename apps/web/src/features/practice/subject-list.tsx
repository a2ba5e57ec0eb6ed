import { countOf, formatFileSize } from '@champion/shared/text'
import { useMutation } from '@tanstack/react-query'
import {
  Atom,
  BookOpen,
  Calculator,
  Check,
  Download,
  Dumbbell,
  Globe,
  Leaf,
  type LucideIcon,
  Puzzle,
} from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Emblem, Empty } from '../../ui/feedback.tsx'
import { Actions, Card, Grid } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { followPacks, packSlot, type Subject } from './packs.ts'
import { downloadPack } from './series.ts'

const ICONS: Record<string, LucideIcon> = {
  Mathématiques: Calculator,
  'Sciences physiques et chimiques': Atom,
  Biologie: Leaf,
  'Histoire et géographie': Globe,
  'Littérature et culture générale': BookOpen,
  Logique: Puzzle,
}

function SubjectCard(subject: Subject): ReactNode {
  const { category, questions, packBytes } = subject
  const [isSaved, setSaved] = useState(() => packSlot(category).read() !== null)
  const download = useMutation({
    mutationFn: () => downloadPack(subject),
    onSuccess(hasRoom) {
      setSaved(hasRoom)
      toast(hasRoom ? { title: 'Disponible hors connexion', text: category } : STORAGE_FAILED)
    },
    onError: (error) => toastError(error),
  })
  const { isTelegram } = useHost()
  const size = formatFileSize(packBytes)
  return (
    <Card>
      <List>
        <ListItem lead={<Emblem icon={ICONS[category] ?? Dumbbell} />}>
          <h2>{category}</h2>
          <small>
            {countOf(questions, 'question')}
            {isSaved && ' · disponible hors connexion'}
          </small>
        </ListItem>
      </List>
      <Actions>
        <ButtonLink to={`/entrainement/${encodeURIComponent(category)}`} small>
          S’entraîner<span className="visually-hidden"> en {category}</span>
        </ButtonLink>
        {/* Telegram cannot open the app without a network. */}
        {!isTelegram && (
          <Button look="soft" small disabled={download.isPending} onClick={() => download.mutate()}>
            {isSaved ? <Check /> : <Download />}
            {isSaved ? 'Actualiser' : 'Hors ligne'} ({size})
            <span className="visually-hidden"> : {category}</span>
          </Button>
        )}
      </Actions>
    </Card>
  )
}

export function SubjectList(): ReactNode {
  const query = trpc.practice.subjects.useQuery()
  const fresh = query.data
  useEffect(() => {
    if (fresh) followPacks(fresh).catch(() => undefined)
  }, [fresh])
  return (
    <QueryState query={useOfflineCopy('subjects', query)}>
      {(subjects) =>
        subjects.length === 0 ? (
          <Empty icon={Dumbbell}>Les questions d’entraînement arrivent bientôt.</Empty>
        ) : (
          <Grid>
            {subjects.map((subject) => (
              <SubjectCard key={subject.category} {...subject} />
            ))}
          </Grid>
        )
      }
    </QueryState>
  )
}
