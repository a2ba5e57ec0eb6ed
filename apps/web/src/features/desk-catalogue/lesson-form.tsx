import { type ReactNode, useState } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Input, TextArea } from '../../ui/fields.tsx'
import { Markdown } from '../../ui/markdown.tsx'

interface LessonFormProps {
  itemId: string
  lesson?: { id: string; title: string; body: string }
  onDone: () => void
}

export function LessonForm({ itemId, lesson, onDone }: LessonFormProps): ReactNode {
  const [body, setBody] = useState(lesson?.body ?? '')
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
          rows={10}
          maxLength={30_000}
          hint="En Markdown : ## titre, **gras**, - liste. L’aperçu est en dessous."
          value={body}
          onChange={({ target }) => setBody(target.value)}
        />
      </ActionForm>
      <Markdown source={body} />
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
