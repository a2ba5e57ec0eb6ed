import { forSamePerson, recognise } from '../api/session.ts'
import type { trpc } from '../api/trpc.ts'
import { followCourses, sendFinishedLessons } from '../features/catalogue/kept-courses.ts'
import { sendAnswers } from '../features/practice/answer-queue.ts'
import { followPacks } from '../features/practice/packs.ts'

type Utils = ReturnType<typeof trpc.useUtils>

async function followOpenCourses(utils: Utils): Promise<void> {
  for (const course of await followCourses())
    utils.catalogue.course.setData({ id: course.id }, course)
}

/** Nothing is sent until the server has said whose token this is. */
async function confirmOwner(utils: Utils): Promise<void> {
  const { id, email, mergedIds } = await forSamePerson(utils.account.me.ensureData())
  recognise(id, email ? [email, ...mergedIds] : mergedIds)
}

export async function sendUnsent(utils: Utils): Promise<void> {
  await confirmOwner(utils)
  if (await forSamePerson(sendAnswers())) {
    void utils.statistics.invalidate()
    void utils.practice.today.invalidate()
  }
  if (await forSamePerson(sendFinishedLessons())) {
    void utils.catalogue.library.invalidate()
    await followOpenCourses(utils)
  }
}

export async function followCopies(utils: Utils): Promise<void> {
  await confirmOwner(utils)
  await Promise.all([followPacks(), followOpenCourses(utils)])
}
