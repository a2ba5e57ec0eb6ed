import { readdir, readFile } from 'node:fs/promises'
import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import type { WrittenQuestion } from '@champion/shared/question'
import { addMs } from '@champion/shared/time'
import { storePictures } from '../../bank/media/pictures.ts'
import { toDrawables } from '../../bank/questions/own-questions.ts'
import { readFigure } from '../../learning/papers/starter-papers.ts'
import type { Deps, Tx } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { packagePath } from '../../platform/package-root.ts'
import { storeBookFile } from '../../shop/catalogue/book-file.ts'
import { buildEpub } from './epub.ts'

export const FRANCS_PER_STAR = 50
/** Honest, as a model wrote all of it. */
export const DEMO_AUTHOR = 'Champion Quiz (rédigé par une IA)'

export const contentPath = (...segments: string[]): string =>
  packagePath('prisma', 'demo-content', ...segments)

/** A folder holds `1.md`, its quiz `1.json` if it has one, and the figures that it names. */
export async function addLessons(scope: Tx, itemId: string, slug: string): Promise<void> {
  const names = (await readdir(contentPath(slug))).sort()
  const read = (name: string): Promise<string> => readFile(contentPath(slug, name), 'utf8')
  for (const [position, name] of names.filter((each) => each.endsWith('.md')).entries()) {
    const [heading = '', ...lines] = (await read(name)).split('\n')
    let body = lines.join('\n').trim()
    for (const figure of names.filter((each) => body.includes(`](${each})`))) {
      const picture = await readFigure(contentPath(slug, figure))
      await storePictures(scope, [picture], null)
      body = body.replace(`](${figure})`, `](${picture.src})`)
    }
    const quiz = name.replace('.md', '.json')
    const questions = toDrawables(
      names.includes(quiz) ? (JSON.parse(await read(quiz)) as WrittenQuestion[]) : [],
    )
    const title = heading.replace(/^# /, '')
    await scope.db.lesson.create({
      data: {
        itemId,
        position,
        title,
        body,
        questions,
        readsFormulas: true,
        isSample: position === 0,
      },
    })
  }
}

async function addBook(scope: Tx, id: string, slug: string): Promise<void> {
  const markdown = await readFile(contentPath(`${slug}.md`), 'utf8')
  const chapters = markdown.split(/^(?=## )/m).slice(1)
  const contents = chapters.map((chapter) => chapter.slice('## '.length, chapter.indexOf('\n')))
  await scope.db.item.update({ where: { id }, data: { contents, extract: chapters[0]?.trim() } })
  await storeBookFile(scope, id, buildEpub(`urn:uuid:${id}`, markdown))
}

/** Once only, so that an admin's changes to these items last. */
export function seedDemoCatalogue(deps: Deps): Promise<void> {
  return once(deps, 'demo-catalogue', async (scope) => {
    for (const [index, { slug, ...item }] of FALLBACK_ITEMS.entries()) {
      const { id } = await scope.db.item.create({
        data: {
          ...item,
          starsPrice: item.price / FRANCS_PER_STAR,
          author: DEMO_AUTHOR,
          isPublished: true,
          createdAt: addMs(scope.clock.now(), index),
        },
      })
      await (item.kind === 'course' ? addLessons : addBook)(scope, id, slug)
    }
  })
}
