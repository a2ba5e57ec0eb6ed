import { MAX_LESSON_LENGTH, MAX_LESSON_QUESTIONS } from '@champion/shared/papers'
import { type ReactNode, useRef, useState } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Checkbox, Input, TextArea } from '../../ui/fields.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import { typeInto } from '../../ui/use-draft.ts'
import {
  type DraftQuestion,
  isBlank,
  toDraft,
  toWritten,
} from '../question-editor/draft-question.ts'
import { MarkupKeys } from '../question-editor/markup-keys.tsx'
import { FormulaFault, useRenderer } from '../question-editor/markup.tsx'
import { PictureDrop } from '../question-editor/picture-drop.tsx'
import { QuestionList } from '../question-editor/question-list.tsx'

interface LessonFormProps {
  itemId: string
  lesson?: Outputs['admin']['catalogue']['lesson']
  onDone: () => void
}

export function LessonForm({ itemId, lesson, onDone }: LessonFormProps): ReactNode {
  const [body, setBody] = useState(lesson?.body ?? '')
  const [quizJson, setQuizJson] = useState(JSON.stringify(lesson?.quiz.map(toDraft) ?? []))
  const [open, setOpen] = useState<number | null>(null)
  const quiz = JSON.parse(quizJson) as DraftQuestion[]
  const [bodyField, quizField] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)]
  const renderer = useRenderer(body)
  function insertPicture(src: string): void {
    const field = bodyField.current
    if (!field) return
    const at = field.selectionEnd || body.length
    typeInto(field, `${body.slice(0, at)}\n\n![Décrivez l’image ici](${src})\n\n${body.slice(at)}`)
  }
  return (
    <>
      <ActionForm
        submitLabel="Enregistrer la leçon"
        done="Leçon enregistrée"
        draft={`lesson:${lesson?.id ?? itemId}`}
        onDone={onDone}
        send={(read) =>
          api.admin.catalogue.saveLesson.mutate({
            id: lesson?.id,
            itemId,
            title: read('title'),
            body,
            isSample: Boolean(read('isSample')),
            quiz: quiz.filter((question) => !isBlank(question)).map(toWritten),
          })
        }
      >
        <Input
          label="Titre de la leçon"
          name="title"
          maxLength={120}
          defaultValue={lesson?.title}
        />
        <TextArea
          label="Contenu"
          name="body"
          ref={bodyField}
          data-markup
          rows={10}
          maxLength={MAX_LESSON_LENGTH}
          hint="En Markdown : ## titre, **gras**, - liste, | un | tableau |. L’aperçu est en dessous."
          value={body}
          onChange={({ target }) => setBody(target.value)}
        />
        <MarkupKeys />
        <PictureDrop label="Insérer une image" isForTeam onStored={insertPicture} />
        <Checkbox
          label="Leçon offerte : tout le monde peut la lire"
          name="isSample"
          defaultChecked={lesson?.isSample}
        />
        {/* So that the form's draft keeps the quiz. */}
        <input
          ref={quizField}
          name="quiz"
          hidden
          value={quizJson}
          onChange={({ target }) => setQuizJson(target.value)}
        />
        <h3>Quiz de fin de leçon</h3>
        <QuestionList
          questions={quiz}
          max={MAX_LESSON_QUESTIONS}
          isForTeam
          open={open}
          onOpen={setOpen}
          onChange={(questions) =>
            quizField.current && typeInto(quizField.current, JSON.stringify(questions))
          }
        />
      </ActionForm>
      <FormulaFault source={body} />
      <Markdown body={body} marks={renderer?.drawMarksOf(body)} />
    </>
  )
}

export function StoredLessonForm({ id, ...props }: LessonFormProps & { id: string }): ReactNode {
  return (
    <QueryState query={trpc.admin.catalogue.lesson.useQuery({ id })}>
      {(lesson) => <LessonForm {...props} lesson={lesson} />}
    </QueryState>
  )
}
