import { AppError } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { type SpelledQuestion, spellOut } from '../../bank/questions/content.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import type { PageSubject } from '../../transport/website.ts'
import { type LessonText, showLesson, type ShownLesson, toLessonText } from './lessons.ts'
import { readItem, readShopItems, type ShopItem } from './shop.ts'

/** All that anyone may know of an item before paying. */
export interface ItemPage extends ShopItem {
  contents: { title: string; isSample: boolean }[]
  /** To read a course, or to sit a pack's papers. */
  minutes: number | null
  sample: { lessons: ShownLesson[]; extract: LessonText | null; questions: SpelledQuestion[] }
}

const WORDS_PER_MINUTE = 130
const SAMPLE_QUESTIONS = 3

/** The first questions of a pack's first paper, and never more than a quarter of it. */
async function readSampleQuestions({ db }: Scope, paperId: string): Promise<SpelledQuestion[]> {
  const rows = await db.paperQuestion.findMany({
    where: { paperId, question: { retiredAt: null } },
    include: { question: true },
    orderBy: { position: 'asc' },
  })
  return rows
    .slice(0, Math.min(SAMPLE_QUESTIONS, Math.floor(rows.length / 4)))
    .map(({ question }) => spellOut(question))
}

/** `withDrafts` is for the desk. */
export async function readItemPage(
  scope: Scope,
  actor: Actor | null,
  id: string,
  withDrafts = false,
): Promise<ItemPage> {
  const { db } = scope
  const [item] = withDrafts
    ? await readShopItems(scope, null, { id })
    : [await readItem(scope, actor, id)]
  if (!item) throw new AppError('NOT_FOUND')
  const { lessons, contents, extract } = await db.item.findUniqueOrThrow({
    where: { id },
    include: { lessons: { orderBy: { position: 'asc' } } },
  })
  const papers = await db.paper.findMany({
    where: { isPublished: true, packs: { some: { itemId: id } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  })
  const words = lessons.reduce((sum, { body }) => sum + body.split(/\s+/).length, 0)
  const minutes =
    Math.ceil(words / WORDS_PER_MINUTE) + papers.reduce((sum, paper) => sum + paper.minutes, 0)
  return {
    ...item,
    contents: [
      ...lessons.map(({ title, isSample }) => ({ title, isSample })),
      ...[...papers.map(({ title }) => title), ...contents].map((title) => ({
        title,
        isSample: false,
      })),
    ],
    minutes: minutes || null,
    sample: {
      lessons: lessons.filter(({ isSample }) => isSample).map(showLesson),
      extract: extract ? toLessonText(extract) : null,
      questions: papers[0] ? await readSampleQuestions(scope, papers[0].id) : [],
    },
  }
}

export async function listItemPaths({ db }: Scope): Promise<string[]> {
  const items = await db.item.findMany({ where: { isPublished: true }, select: { id: true } })
  return items.map(({ id }) => `/catalogue/${id}`)
}

/** For a link's preview. Undefined for any other page, and null for an item that is not on sale. */
export async function describeItemPage(
  { db }: Scope,
  path: string,
): Promise<PageSubject | null | undefined> {
  const named = /^\/catalogue\/([^/]+)\/?$/.exec(path)?.[1]
  if (!named) return undefined
  const id = idField.safeParse(named).data
  const item = id && (await db.item.findFirst({ where: { id, isPublished: true } }))
  if (!item) return null
  const { title, description, cover } = item
  return { path: `/catalogue/${id}`, title, description, image: cover?.replace(/\w+$/, 'jpg') }
}
