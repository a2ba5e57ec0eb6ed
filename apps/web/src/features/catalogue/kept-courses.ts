import { keepFilesOf } from '../../api/keep-offline.ts'
import { forSamePerson } from '../../api/session.ts'
import { COURSE, playerSlot, playerSlotsUnder } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { sendWork } from '../../api/unsent-work.ts'

export type Course = Outputs['catalogue']['course']

export function sendFinishedLessons(): Promise<boolean> {
  return sendWork<string>('lesson', 1, ([id = ''], as) =>
    api.catalogue.markLessonRead.mutate({ id }, as),
  )
}

/** Brings the courses kept on the phone up to date, and returns those that had changed. */
export async function followCourses(): Promise<Course[]> {
  const held = playerSlotsUnder(COURSE).map((id) => ({
    id,
    version: playerSlot<Course>(COURSE + id).read()?.version,
  }))
  if (held.length === 0) return []
  const { changed, removed } = await forSamePerson(api.catalogue.courseChanges.query({ held }))
  await forSamePerson(keepFilesOf(changed))
  for (const course of changed) playerSlot(COURSE + course.id).write(course)
  for (const id of removed) playerSlot(COURSE + id).clear()
  return changed
}
