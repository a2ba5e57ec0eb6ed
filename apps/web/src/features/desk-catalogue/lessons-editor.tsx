import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { CourseFile } from './course-file.tsx'
import type { DeskItem } from './item-fields.tsx'
import { LessonForm, StoredLessonForm } from './lesson-form.tsx'

export function LessonsEditor({ item }: { item: DeskItem }): ReactNode {
  const { moveLesson, deleteLesson } = api.admin.catalogue
  return (
    <Card title="Leçons">
      <List>
        {item.lessons.map(({ id, title, isSample }, position) => (
          <ListItem key={id}>
            <strong>
              {position + 1}. {title} {isSample && <Badge tone="good">Offerte</Badge>}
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
      {item.lessons.length > 1 && !item.lessons.some(({ isSample }) => isSample) && (
        <Notice tone="warn">
          Aucune leçon n’est offerte : les élèves ne peuvent pas juger la formation avant de payer.
        </Notice>
      )}
      <DialogButton label="Ajouter une leçon" title="Nouvelle leçon" look="soft" small>
        {(close) => <LessonForm itemId={item.id} onDone={close} />}
      </DialogButton>
      <CourseFile itemId={item.id} />
    </Card>
  )
}
