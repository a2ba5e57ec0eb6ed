import { countOf, formatFileSize } from '@champion/shared/text'
import { useMutation } from '@tanstack/react-query'
import { Check, Download } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Empty } from '../../ui/feedback.tsx'
import { Link } from '../../ui/navigation.tsx'
import { colourOf, SubjectEmblem } from '../../ui/subject.tsx'
import { toast } from '../../ui/toast.tsx'
import { followPacks, packSlot, type Subject } from './packs.ts'
import { downloadPack, seriesPath } from './series.ts'
import styles from './subject-list.module.css'

function SubjectCard(subject: Subject): ReactNode {
  const { category, questions, packBytes, isSuggested } = subject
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
    <li className={styles.subject} style={{ background: colourOf(category) }}>
      <SubjectEmblem subject={category} size={84} />
      {isSuggested && <b>Pour vous</b>}
      <h2>
        <Link to={seriesPath(category)}>
          <span className="visually-hidden">S’entraîner en </span>
          {category}
        </Link>
      </h2>
      <small>
        {countOf(questions, 'question')}
        {isSaved && ' · disponible hors connexion'}
      </small>
      {/* Telegram cannot open the app without a network. */}
      {!isTelegram && (
        <button type="button" disabled={download.isPending} onClick={() => download.mutate()}>
          {isSaved ? <Check size={16} /> : <Download size={16} />}
          {isSaved ? 'Actualiser' : 'Hors ligne'} ({size})
          <span className="visually-hidden"> : {category}</span>
        </button>
      )}
    </li>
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
          <Empty>Les questions d’entraînement arrivent bientôt.</Empty>
        ) : (
          <ul className={styles.subjects}>
            {subjects.map((subject) => (
              <SubjectCard key={subject.category} {...subject} />
            ))}
          </ul>
        )
      }
    </QueryState>
  )
}
