import { type ReactNode, useState } from 'react'
import { ActionForm, FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { ActionButton } from '../desk/action-button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Input, TextArea } from '../../ui/fields.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import type { DeskItem } from './item-fields.tsx'

interface LessonFormProps {
  itemId: string
  lesson?: { id: string; title: string; body: string }
  onDone: () => void
}

function LessonForm({ itemId, lesson, onDone }: LessonFormProps): ReactNode {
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

function StoredLessonForm({ id, ...props }: LessonFormProps & { id: string }): ReactNode {
  return (
    <QueryState query={trpc.admin.catalogue.lesson.useQuery({ id })}>
      {(lesson) => <LessonForm {...props} lesson={lesson} />}
    </QueryState>
  )
}

export function LessonsEditor({ item }: { item: DeskItem }): ReactNode {
  const { moveLesson, deleteLesson } = api.admin.catalogue
  return (
    <Card title="Leçons">
      <List>
        {item.lessons.map(({ id, title }, position) => (
          <ListItem key={id}>
            <strong>
              {position + 1}. {title}
            </strong>
            <Row>
              <DialogButton label="Modifier" title="Modifier la leçon" look="plain" small>
                {(close) => <StoredLessonForm id={id} itemId={item.id} onDone={close} />}
              </DialogButton>
              {position > 0 && (
                <ActionButton
                  label="Monter"
                  look="plain"
                  done="Leçon déplacée"
                  send={() => moveLesson.mutate({ id, position: position - 1 })}
                />
              )}
              <FormButton
                label="Supprimer"
                look="plain"
                submitLabel="Supprimer la leçon"
                done="Leçon supprimée"
                send={() => deleteLesson.mutate({ id })}
              >
                <p>« {title} » disparaîtra aussi pour ceux qui ont acheté la formation.</p>
              </FormButton>
            </Row>
          </ListItem>
        ))}
      </List>
      <DialogButton label="Ajouter une leçon" title="Nouvelle leçon" look="soft" small>
        {(close) => <LessonForm itemId={item.id} onDone={close} />}
      </DialogButton>
    </Card>
  )
}
