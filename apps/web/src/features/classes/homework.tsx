import { formatDateTime } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { useFilesKept } from '../../api/keep-offline.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { toast } from '../../ui/toast.tsx'
import { AnswerSheet } from '../answer-sheet/answer-sheet.tsx'
import { CorrectedQuestion } from '../answer-sheet/corrected-question.tsx'
import { CodeEntry } from '../together/code-entry.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import {
  type Progress,
  progressSlot,
  queueHomework,
  type Sheet,
  sheetName,
  waitingCopy,
} from './homework-on-phone.ts'

function Correction({
  questions,
  correction,
}: Pick<Sheet, 'questions'> & { correction: NonNullable<Sheet['correction']> }): ReactNode {
  const right = correction.filter(({ choice, correctChoice }) => choice === correctChoice).length
  return (
    <>
      <ResultCard heading={<h2>Devoir rendu</h2>} right={right} total={questions.length}>
        <p>Votre professeur voit votre résultat. Voici la correction.</p>
      </ResultCard>
      {questions.map((question, index) => (
        <CorrectedQuestion
          key={index}
          position={index + 1}
          question={{ ...question, ...correction[index] }}
          choice={correction[index]?.choice ?? null}
        />
      ))}
    </>
  )
}

function Work({ id, questions }: Sheet): ReactNode {
  const [progress, setProgress] = useState((): Progress => {
    // Unsent work outlives a sign-out, and the progress does not.
    const waiting = waitingCopy(id)
    if (waiting) return { choices: waiting.choices, isHandedIn: true }
    return (
      progressSlot(id).read() ?? {
        choices: questions.map((): number | null => null),
        isHandedIn: false,
      }
    )
  })
  const { choices, isHandedIn } = progress
  function keep(changes: Partial<Progress>): void {
    setProgress({ ...progress, ...changes })
    progressSlot(id).write({ ...progress, ...changes })
  }
  function handIn(): void {
    if (!queueHomework(id, choices)) toast(STORAGE_FAILED)
    keep({ isHandedIn: true })
  }
  if (isHandedIn)
    return (
      <Notice tone="warn">
        Devoir terminé, en attente d’envoi. Il part tout seul dès que le site est ouvert avec du
        réseau, puis la correction s’affiche ici.
      </Notice>
    )
  return (
    <AnswerSheet
      questions={questions}
      work={progress}
      onChange={keep}
      handInLabel="Rendre le devoir"
      onHandIn={handIn}
    />
  )
}

export function Homework({ id }: { id: string }): ReactNode {
  const query = useOfflineCopy(sheetName(id), trpc.homework.get.useQuery({ id }), {
    warnsIfUnsaved: true,
  })
  useFilesKept(query.data)
  if (problemOf(query.error).code === 'NOT_FOUND')
    return (
      <>
        <h1>Devoir introuvable</h1>
        <Notice tone="warn">
          Il a été supprimé, ou ce profil n’est pas celui d’un élève de sa classe.
        </Notice>
        <WhoIsHere />
        <CodeEntry />
      </>
    )
  return (
    <QueryState query={query}>
      {(sheet) => (
        <>
          <h1>{sheet.title}</h1>
          {sheet.correction ? (
            <Correction questions={sheet.questions} correction={sheet.correction} />
          ) : (
            <>
              <small>À rendre avant le {formatDateTime(sheet.dueAt)}, heure de Kinshasa.</small>
              <Work {...sheet} />
            </>
          )}
          <ButtonLink to={`/classe/${sheet.classroom.code}`} look="plain">
            Retour à la classe
          </ButtonLink>
          <WhoIsHere />
        </>
      )}
    </QueryState>
  )
}
