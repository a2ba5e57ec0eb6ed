import { playerSlot, type Slot } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'

export type PracticeQuestion = Outputs['practice']['pack']['questions'][number]

const SERIES_LENGTH = 10

export const packSlot = (category: string): Slot<PracticeQuestion[]> =>
  playerSlot(`pack:${category}`)

/** Returns false when the phone has no room for it. */
export async function downloadPack(category: string): Promise<boolean> {
  const { questions } = await api.practice.pack.query({ category })
  const isSaved = packSlot(category).write(questions)
  if (!isSaved) packSlot(category).clear()
  return isSaved
}

/** From the saved pack if there is one, which then costs no data; each series takes the next ten. */
export async function nextSeries(category: string): Promise<PracticeQuestion[]> {
  const pack = packSlot(category).read()
  if (!pack?.length)
    return (await api.practice.pack.query({ category, size: SERIES_LENGTH })).questions
  const series = pack.slice(0, SERIES_LENGTH)
  packSlot(category).write([...pack.slice(SERIES_LENGTH), ...series])
  return series
}
