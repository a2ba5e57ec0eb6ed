import { listPeople } from '../api/people.ts'
import { forSamePerson, tokenStore } from '../api/session.ts'
import { refreshProgress } from '../api/site.ts'
import type { trpc } from '../api/trpc.ts'
import { followCourses, sendFinishedLessons } from '../features/catalogue/kept-courses.ts'
import { sendHomework } from '../features/classes/homework-on-phone.ts'
import { sendFlags, sendPapers } from '../features/papers/papers-on-phone.ts'
import { sendAnswers } from '../features/practice/answer-queue.ts'
import { followPacks } from '../features/practice/packs.ts'

type Utils = ReturnType<typeof trpc.useUtils>

async function followOpenCourses(utils: Utils): Promise<void> {
  for (const course of await followCourses())
    utils.catalogue.course.setData({ id: course.id }, course)
}

export async function sendUnsent(utils: Utils): Promise<void> {
  if (await forSamePerson(sendAnswers())) {
    void utils.statistics.invalidate()
    void utils.practice.today.invalidate()
    void refreshProgress(utils)
  }
  if (await forSamePerson(sendHomework())) {
    void utils.homework.invalidate()
    void utils.classes.invalidate()
    void refreshProgress(utils)
  }
  if (await forSamePerson(sendPapers())) {
    void utils.papers.invalidate()
    void utils.practice.today.invalidate()
    void refreshProgress(utils)
  }
  await forSamePerson(sendFlags())
  if (await forSamePerson(sendFinishedLessons())) {
    void utils.catalogue.library.invalidate()
    void refreshProgress(utils)
    await followOpenCourses(utils)
  }
}

export async function followCopies(utils: Utils): Promise<void> {
  await Promise.all([followPacks(), followOpenCourses(utils)])
}

/** Homework has a deadline, so it does not wait for its pupil's next turn on a shared phone. */
export async function sendOthersHomework(): Promise<void> {
  for (const person of listPeople())
    if (person.token !== tokenStore.get()) await sendHomework(person)
}
