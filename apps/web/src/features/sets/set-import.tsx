import type { WrittenQuestion } from '@champion/shared/question'
import { countOf, formatFileSize } from '@champion/shared/text'
import { MAX_SET_FILE_BYTES, MAX_SET_QUESTIONS } from '@champion/shared/together'
import type { ReactNode } from 'react'
import { problemOf, toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import type { SetPreview } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card } from '../../ui/layout.tsx'
import { InView } from '../file-preview/in-view.tsx'
import { KeyChoice } from '../file-preview/key-choice.tsx'
import { KeyedQuestion } from '../question-editor/keyed-question.tsx'
import { PastedTest } from '../file-preview/pasted-test.tsx'
import { RemarksCard } from '../file-preview/remarks-card.tsx'
import { useUpload } from '../../api/use-upload.ts'

interface SetImportProps {
  source: 'text' | 'file'
  /** How many more the set can hold. */
  room: number
  onAdd: (questions: WrittenQuestion[]) => void
}

function Preview({
  preview,
  room,
  onAdd,
}: Omit<SetImportProps, 'source'> & { preview: SetPreview }): ReactNode {
  const questions = preview.questions.slice(0, room)
  const leftOut = preview.leftOut + preview.questions.length - questions.length
  return (
    <>
      <Card title="Aperçu">
        <p>Format reconnu : {preview.format}</p>
        <Stats
          items={[
            ['À ajouter', questions.length],
            ['Écartées', preview.skipped.length],
          ]}
        />
        {leftOut > 0 && (
          <Notice tone="warn">
            Un questionnaire compte au plus {MAX_SET_QUESTIONS} questions :{' '}
            {countOf(leftOut, 'question restera', 'questions resteront')} de côté.
          </Notice>
        )}
      </Card>
      <RemarksCard title="Points à vérifier" items={preview.warnings} />
      <RemarksCard title="Éléments écartés" items={preview.skipped} />
      {questions.length > 0 && (
        <>
          <h2>Vérifiez les bonnes réponses</h2>
          {questions.map((question, index) => (
            <Card key={index}>
              <KeyedQuestion {...question} />
            </Card>
          ))}
          <Button onClick={() => onAdd(questions)}>
            Ajouter {countOf(questions.length, 'question')}
          </Button>
        </>
      )}
    </>
  )
}

export function SetImport({ source, ...adding }: SetImportProps): ReactNode {
  const upload = useUpload({
    maxBytes: MAX_SET_FILE_BYTES,
    read: (reply) => JSON.parse(reply) as SetPreview,
  })
  function send(file: File, keys?: string): void {
    ensureGuest().then(
      () => upload.mutate({ file, path: `/api/sets/preview${keys ? `?keys=${keys}` : ''}` }),
      toastError,
    )
  }
  const keyQuestion = upload.data?.keyQuestion
  return (
    <>
      <Card>
        {source === 'text' ? (
          <PastedTest isBusy={upload.isPending} onFile={send} onEdit={upload.reset} />
        ) : (
          <FileDrop
            label="Choisir un fichier de questions"
            hint={`Word, Excel, CSV, texte, Kahoot, Quizizz, Moodle… ${formatFileSize(MAX_SET_FILE_BYTES)} au plus`}
            progress={upload.progress}
            onFile={send}
          />
        )}
      </Card>
      {upload.error && (
        <InView>
          <Notice tone="bad">{problemOf(upload.error).message}</Notice>
        </InView>
      )}
      {upload.data && (
        <InView>
          {keyQuestion && (
            <KeyChoice
              keyQuestion={keyQuestion}
              onChoose={(keys) => send(upload.variables.file, keys)}
            />
          )}
          {keyQuestion?.chosen !== null && <Preview preview={upload.data} {...adding} />}
        </InView>
      )}
    </>
  )
}
