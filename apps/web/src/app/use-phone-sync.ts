import { forSamePerson, recognise, tokenStore } from '../api/session.ts'
import { useMe } from '../api/site.ts'
import { trpc } from '../api/trpc.ts'
import { queuedStore } from '../api/unsent-work.ts'
import { revokeTokens } from '../features/auth/use-sign-out.ts'
import { followCourses, sendFinishedLessons } from '../features/catalogue/kept-courses.ts'
import { sendAnswers } from '../features/practice/answer-queue.ts'
import { followPacks } from '../features/practice/packs.ts'
import { useStore } from '../ui/store.ts'
import { useRepeatedOnline } from '../ui/use-repeated-online.ts'

type Utils = ReturnType<typeof trpc.useUtils>

const SEND_EVERY_MS = 20_000
const FOLLOW_EVERY_MS = 5 * 60_000

async function followOpenCourses(utils: Utils): Promise<void> {
  for (const course of await followCourses())
    utils.catalogue.course.setData({ id: course.id }, course)
}

/** Nothing is sent until the server has said whose token this is. */
async function confirmOwner(utils: Utils): Promise<void> {
  const { id, email, mergedIds } = await forSamePerson(utils.account.me.ensureData())
  recognise(id, email ? [email, ...mergedIds] : mergedIds)
}

async function sendUnsent(utils: Utils): Promise<void> {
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

async function followCopies(utils: Utils): Promise<void> {
  await confirmOwner(utils)
  await Promise.all([followPacks(), followOpenCourses(utils)])
}

/** From any screen: sends what waits on the phone, and keeps its copies up to date. */
export function usePhoneSync(): void {
  const token = useStore(tokenStore)
  const queued = useStore(queuedStore)
  // It changes under the same token when two accounts are joined.
  const id = useMe()?.id
  const utils = trpc.useUtils()
  useRepeatedOnline(revokeTokens, SEND_EVERY_MS, token)
  useRepeatedOnline(token ? () => sendUnsent(utils) : null, SEND_EVERY_MS, `${id} ${queued}`)
  useRepeatedOnline(token ? () => followCopies(utils) : null, FOLLOW_EVERY_MS, token)
}
