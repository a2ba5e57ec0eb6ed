import { PACK_SIZE } from '@champion/shared/practice'
import { forSamePerson, tokenStore } from '../../api/session.ts'
import { PACK, playerSlot, playerSlotsUnder, type Slot } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'

export type PackQuestion = Outputs['practice']['pack']['questions'][number]
export type Changes = Outputs['practice']['changes']
export type Subject = Outputs['practice']['subjects'][number]

export const savedSubjects = (): string[] => playerSlotsUnder(PACK)

export const packSlot = (category: string): Slot<PackQuestion[]> => playerSlot(PACK + category)
/** The subject's version when its pack was last brought up to date. */
export const versionSlot = (category: string): Slot<string> => playerSlot(`version:${category}`)

/** With `category`, the copies are that subject's pack, which is also filled up. */
export function fetchChanges(copies: PackQuestion[], category?: string): Promise<Changes> {
  // A visitor's series is minutes old, and follows the bank from their first answer.
  if (!tokenStore.get()) return Promise.resolve({ changed: [], removed: [], added: [] })
  // Copies made by release 0.1 have no version.
  const held = copies.map(({ id, version }) => `${id}.${version ?? ''}`)
  return forSamePerson(api.practice.changes.query({ held, category }))
}

export async function keepPackFiles(questions: PackQuestion[]): Promise<void> {
  // Loaded apart, as most packs need none of it.
  if (questions.some(({ display }) => display))
    await (await import('../../api/keep-offline.ts')).keepFilesOf(questions)
}

/** Fetches what has changed in the saved packs. An unchanged subject costs nothing more. */
export async function followPacks(known?: Subject[]): Promise<void> {
  const categories = savedSubjects()
  if (categories.length === 0) return
  const subjects = known ?? (await forSamePerson(api.practice.subjects.query()))
  for (const category of categories) {
    const version = subjects.find((subject) => subject.category === category)?.version ?? 'gone'
    if (version === versionSlot(category).read()) continue
    const slot = packSlot(category)
    const { changed, removed, added } = await fetchChanges(slot.read() ?? [], category)
    await forSamePerson(keepPackFiles([...changed, ...added]))
    // Read again, as a series or another tab may have written it meanwhile.
    const pack = new Map(slot.read()?.map((question) => [question.id, question]))
    for (const question of [...changed, ...added]) pack.set(question.id, question)
    for (const id of removed) pack.delete(id)
    if (slot.write([...pack.values()].slice(0, PACK_SIZE))) versionSlot(category).write(version)
  }
}
