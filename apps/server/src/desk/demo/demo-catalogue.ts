import { readdir, readFile } from 'node:fs/promises'
import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import { addMs } from '@champion/shared/time'
import type { Deps, Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { packagePath } from '../../platform/package-root.ts'
import { storeBookFile } from '../../shop/catalogue/book-file.ts'
import { buildEpub } from './epub.ts'

const FRANCS_PER_STAR = 50

const contentPath = (...segments: string[]): string =>
  packagePath('prisma', 'demo-content', ...segments)

async function addLessons({ db }: Scope, itemId: string, slug: string): Promise<void> {
  for (const [position, name] of (await readdir(contentPath(slug))).sort().entries()) {
    const [heading = '', ...body] = (await readFile(contentPath(slug, name), 'utf8')).split('\n')
    await db.lesson.create({
      data: { itemId, position, title: heading.replace(/^# /, ''), body: body.join('\n').trim() },
    })
  }
}

/** Once only, so that an admin's changes to these items last. */
export function seedDemoCatalogue(deps: Deps): Promise<void> {
  return once(deps, 'demo-catalogue', async (scope) => {
    for (const [index, { slug, ...item }] of FALLBACK_ITEMS.entries()) {
      const { id } = await scope.db.item.create({
        data: {
          ...item,
          starsPrice: item.price / FRANCS_PER_STAR,
          isPublished: true,
          createdAt: addMs(scope.clock.now(), index),
        },
      })
      if (item.kind === 'course') await addLessons(scope, id, slug)
      else
        await storeBookFile(
          scope,
          id,
          buildEpub(`urn:uuid:${id}`, await readFile(contentPath(`${slug}.md`), 'utf8')),
        )
    }
  })
}
