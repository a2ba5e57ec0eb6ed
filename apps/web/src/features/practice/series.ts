import { SERIES_LENGTH } from '@champion/shared/practice'
import { ensureGuest } from '../../api/guest.ts'
import { forSamePerson, tokenStore } from '../../api/session.ts'
import { playerSlot } from '../../api/storage.ts'
import { api } from '../../api/trpc.ts'
import { correctSeries, type Series } from './correct-series.ts'
import {
  fetchChanges,
  followPacks,
  keepPackFiles,
  type PackQuestion,
  packSlot,
  type Subject,
  versionSlot,
} from './packs.ts'

/** After this, a series starts from the phone's copy, and is corrected as it goes. */
const PATIENCE_MS = 3000

/** So that a reload, even offline, goes on where the pupil was. */
export const unfinished = playerSlot<Series>('series')

/** Returns false when the phone has no room for it. */
export async function downloadPack({ category, version }: Subject): Promise<boolean> {
  await ensureGuest()
  const { questions } = await forSamePerson(api.practice.pack.query({ category }))
  await forSamePerson(keepPackFiles(questions))
  const isSaved = packSlot(category).write(questions)
  if (isSaved) versionSlot(category).write(version)
  else packSlot(category).clear()
  return isSaved
}

/** Undefined when the network is missing or slow. */
function ifSoon<Reply>(request: () => Promise<Reply>): Promise<Reply | undefined> {
  if (!navigator.onLine) return Promise.resolve(undefined)
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
  return forSamePerson(Promise.race([request().catch(() => undefined), tooSlow]))
}

/** From the saved pack if there is one, which then costs little data; each series takes the next ten. */
async function nextQuestions(category: string | null, chapter?: string): Promise<PackQuestion[]> {
  if (!category) return (await api.practice.due.query()).questions
  if (chapter) return (await api.papers.chapter.query({ category, chapter })).questions
  if (!tokenStore.get()) return (await api.practice.firstSeries.query({ category })).questions
  if (packSlot(category).read()) await ifSoon(followPacks)
  const pack = packSlot(category).read()
  if (!pack?.length)
    return (await api.practice.pack.query({ category, size: SERIES_LENGTH })).questions
  const questions = pack.slice(0, SERIES_LENGTH)
  packSlot(category).write([...pack.slice(SERIES_LENGTH), ...questions])
  return questions
}

const isOpen = ({ questions, choices }: Series): boolean => choices.length < questions.length

/** The series that came with the page, unless a reload has interrupted another in that subject. */
export function resumeOr({ category, questions, choices }: Series): Series {
  const saved = choices.length === 0 ? unfinished.read() : null
  const isUnderWay =
    saved?.category === category && !saved.chapter && saved.choices.length > 0 && isOpen(saved)
  return isUnderWay ? saved : { category, questions, choices }
}

export async function loadSeries(category: string | null, chapter?: string): Promise<Series> {
  const saved = unfinished.read()
  if (saved?.category === category && saved.chapter === chapter && isOpen(saved)) {
    const changes = await ifSoon(() => fetchChanges(saved.questions))
    const resumed = changes ? correctSeries(saved, changes) : saved
    if (isOpen(resumed)) return resumed
  }
  return {
    category,
    chapter,
    questions: await forSamePerson(nextQuestions(category, chapter)),
    choices: [],
  }
}

export const seriesPath = (category: string): string =>
  `/entrainement/${encodeURIComponent(category)}`
