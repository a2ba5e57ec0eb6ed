import { type ReactNode, useState } from 'react'
import { playerSlot, STORAGE_FAILED, unsentSlots } from '../../api/storage.ts'
import { queueWork } from '../../api/unsent-work.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Meter } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import type { Course } from './kept-courses.ts'
import { LessonView } from './lesson-view.tsx'

type Lesson = Course['lessons'][number]

/** Lessons finished on this phone, of which a kept course may not know. */
const finished = playerSlot<string[]>('lessons-finished')

function finishedHere(): string[] {
  const unsent = unsentSlots<string>('lesson').flatMap((slot) => slot.read() ?? [])
  return [...new Set([...(finished.read() ?? []), ...unsent])]
}

/** It opens on the first lesson left to read, unless the address names another. */
export function CourseReader({ course: { lessons } }: { course: Course }): ReactNode {
  const [search, setSearch] = useSearchParams()
  const [readHere, setReadHere] = useState(finishedHere)
  const isRead = ({ id, isRead: isKnown }: Lesson): boolean => isKnown || readHere.includes(id)
  const named = lessons.find(({ id }) => id === search.get('lecon'))
  const lesson = named ?? lessons.find((each) => !isRead(each)) ?? lessons[0]

  const [shownId, setShownId] = useState(search.get('lecon') ?? lesson?.id)
  const wasRemoved = !lessons.some(({ id }) => id === shownId)
  if (lesson && !wasRemoved && shownId !== lesson.id) setShownId(lesson.id)

  if (!lesson) return <Notice>Cette formation n’a pas encore de leçon.</Notice>
  const next = lessons[lessons.indexOf(lesson) + 1]
  const readCount = lessons.filter(isRead).length

  function open(id: string, isFirstUnread = false): void {
    setShownId(id)
    setSearch(isFirstUnread ? {} : { lecon: id }, { replace: true })
  }

  function finishLesson(id: string): void {
    if (!queueWork('lesson', id, id)) toast(STORAGE_FAILED)
    finished.write([...new Set([...finishedHere(), id])])
    setReadHere([...readHere, id])
    if (!next) return open(id)
    open(next.id, next === lessons.find((each) => each.id !== id && !isRead(each)))
    scrollTo(0, 0)
  }

  return (
    <>
      <Select
        label={`Leçons terminées : ${readCount} sur ${lessons.length}`}
        name="lesson"
        value={lesson.id}
        onChange={({ target }) => open(target.value)}
        options={lessons.map((each, position) => [
          each.id,
          `${position + 1}. ${each.title}${isRead(each) ? ' ✓' : ''}`,
        ])}
      />
      <Meter label="Avancement de la formation" value={readCount} max={lessons.length} />
      {wasRemoved && (
        <Notice tone="warn">La leçon que vous lisiez a été retirée de la formation.</Notice>
      )}
      <LessonView key={lesson.id} {...lesson} />
      {(next || !isRead(lesson)) && (
        <Button onClick={() => finishLesson(lesson.id)}>
          {next ? 'Terminer et passer à la suite' : 'Terminer cette leçon'}
        </Button>
      )}
      {readCount === lessons.length && (
        <Notice tone="good">Bravo, vous avez terminé cette formation !</Notice>
      )}
      <ButtonLink to="/bibliotheque" look="plain">
        Retour à ma bibliothèque
      </ButtonLink>
    </>
  )
}
