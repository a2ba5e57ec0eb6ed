import { type ReactNode, useEffect, useState } from 'react'
import { isTransient } from '../../api/errors.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Meter } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import { useOnline } from '../../ui/use-online.ts'

type Course = Outputs['catalogue']['course']

/** Lessons finished on this phone, and those among them that the server has not heard of yet. */
const finished = playerSlot<string[]>('lessons-finished')
const unsent = playerSlot<string[]>('lessons-unsent')

async function sendProgress(): Promise<void> {
  for (const id of unsent.read() ?? []) {
    const mustRetry = await api.catalogue.markLessonRead
      .mutate({ id })
      .then(() => false, isTransient)
    if (mustRetry) return
    unsent.write((unsent.read() ?? []).filter((other) => other !== id))
  }
}

export function CourseReader({ course: { lessons } }: { course: Course }): ReactNode {
  const isOnline = useOnline()
  const [readHere, setReadHere] = useState(() => finished.read() ?? [])
  const isRead = (lesson: Course['lessons'][number]): boolean =>
    lesson.isRead || readHere.includes(lesson.id)
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      lessons.findIndex((lesson) => !isRead(lesson)),
    ),
  )
  useEffect(() => {
    if (isOnline) void sendProgress()
  }, [isOnline])

  const lesson = lessons[index]
  if (!lesson) return null
  const isLast = index === lessons.length - 1
  const readCount = lessons.filter(isRead).length

  function finishLesson(id: string): void {
    unsent.write([...(unsent.read() ?? []), id])
    finished.write([...readHere, id])
    setReadHere([...readHere, id])
    void sendProgress()
    if (isLast) return
    setIndex(index + 1)
    scrollTo(0, 0)
  }

  return (
    <>
      <Select
        label={`Leçons terminées : ${readCount} sur ${lessons.length}`}
        name="lesson"
        value={index}
        onChange={({ target }) => setIndex(Number(target.value))}
        options={lessons.map((each, position) => [
          String(position),
          `${position + 1}. ${each.title}${isRead(each) ? ' ✓' : ''}`,
        ])}
      />
      <Meter label="Avancement de la formation" value={readCount} max={lessons.length} />
      <Card title={lesson.title}>
        <Markdown source={lesson.body} />
        {!(isLast && isRead(lesson)) && (
          <Button onClick={() => finishLesson(lesson.id)}>
            {isLast ? 'Terminer cette leçon' : 'Terminer et passer à la suite'}
          </Button>
        )}
        {readCount === lessons.length && (
          <Notice tone="good">Bravo, vous avez terminé cette formation !</Notice>
        )}
      </Card>
      <ButtonLink to="/bibliotheque" look="plain">
        Retour à ma bibliothèque
      </ButtonLink>
    </>
  )
}
