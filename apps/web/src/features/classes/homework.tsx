import { countOf, tiePunctuation } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Meter } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { toast } from '../../ui/toast.tsx'
import { CodeEntry } from '../together/code-entry.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import {
  type Choices,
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
      {correction.map(({ choice, correctChoice, explanation }, index) => (
        <QuestionCard
          key={index}
          header={
            <strong>
              Question {index + 1}
              {choice === null && ' (sans réponse)'}
            </strong>
          }
          text={questions[index]?.text ?? ''}
          options={questions[index]?.options ?? []}
          choice={choice}
          correctChoice={correctChoice}
        >
          {explanation && <Notice>{tiePunctuation(explanation)}</Notice>}
        </QuestionCard>
      ))}
    </>
  )
}

function Work({ id, questions }: Sheet): ReactNode {
  const [progress, setProgress] = useState(() => {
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
  const [index, setIndex] = useState(Math.max(0, choices.indexOf(null)))
  function keep(next: { choices: Choices; isHandedIn: boolean }): void {
    setProgress(next)
    progressSlot(id).write(next)
  }
  function handIn(): void {
    if (!queueHomework(id, choices)) toast(STORAGE_FAILED)
    keep({ choices, isHandedIn: true })
  }
  const question = questions[index]
  if (isHandedIn || !question)
    return (
      <Notice tone="warn">
        Devoir terminé, en attente d’envoi. Il part tout seul dès que le site est ouvert avec du
        réseau, puis la correction s’affiche ici.
      </Notice>
    )
  const blanks = choices.filter((choice) => choice === null).length
  const isLast = index === questions.length - 1
  return (
    <>
      <QuestionCard
        key={index}
        header={
          <>
            <strong>
              Question {index + 1}/{questions.length}
            </strong>
            <Meter
              label="Questions répondues"
              value={questions.length - blanks}
              max={questions.length}
            />
          </>
        }
        text={question.text}
        options={question.options}
        choice={choices[index]}
        onChoose={(choice) =>
          keep({
            choices: choices.map((each, place) => (place === index ? choice : each)),
            isHandedIn,
          })
        }
      >
        <Actions>
          <Button look="soft" disabled={index === 0} onClick={() => setIndex(index - 1)}>
            Précédente
          </Button>
          <Button disabled={isLast} onClick={() => setIndex(index + 1)}>
            Suivante
          </Button>
        </Actions>
      </QuestionCard>
      {(isLast || blanks === 0) && (
        <DialogButton label="Rendre le devoir" title="Rendre le devoir ?" look="gold">
          {() => (
            <>
              {blanks > 0 && (
                <Notice tone="warn">Il reste {countOf(blanks, 'question')} sans réponse.</Notice>
              )}
              <p>Vous ne pourrez plus changer vos réponses.</p>
              <Button onClick={handIn}>Oui, le rendre</Button>
            </>
          )}
        </DialogButton>
      )}
    </>
  )
}

export function Homework({ id }: { id: string }): ReactNode {
  const query = useOfflineCopy(sheetName(id), trpc.homework.get.useQuery({ id }), {
    warnsIfUnsaved: true,
  })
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
