import { readFile } from 'node:fs/promises'
import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import type { WrittenQuestion } from '@champion/shared/question'
import { addMs } from '@champion/shared/time'
import { requireDraft } from '../../bank/formats/question-draft.ts'
import { storePictures } from '../../bank/media/pictures.ts'
import { appendQuestions, planAddition } from '../../learning/papers/add-questions.ts'
import { readFigure } from '../../learning/papers/starter-papers.ts'
import type { Item } from '../../platform/database/generated/client.ts'
import type { Deps, Tx } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { addLessons, contentPath, DEMO_AUTHOR, FRANCS_PER_STAR } from './demo-catalogue.ts'

const COURSE = {
  kind: 'course',
  title: 'Réviser la mécanique pour l’Examen d’État',
  description:
    'Du mouvement uniforme à l’énergie : six leçons avec figures, exemples résolus et pièges à éviter.',
  features: ['Un quiz à la fin de chaque leçon', 'Un formulaire pour le jour de l’examen'],
  price: 3000,
} satisfies Partial<Item>

const PACK = {
  kind: 'pack',
  title: 'Épreuve de mécanique',
  description: 'Douze questions dans le style de l’examen, chacune avec son corrigé détaillé.',
  features: [],
  price: 1000,
} satisfies Partial<Item>

function addItem(
  { db, clock }: Tx,
  item: typeof COURSE | typeof PACK,
  cover?: string,
): Promise<Item> {
  return db.item.create({
    data: {
      ...item,
      cover,
      category: 'Sciences physiques',
      level: '4e des humanités',
      author: DEMO_AUTHOR,
      starsPrice: item.price / FRANCS_PER_STAR,
      isPublished: true,
      createdAt: addMs(clock.now(), FALLBACK_ITEMS.length),
    },
  })
}

/** A course that uses all that lessons can hold, and a paper for sale. */
export async function seedDemoRevision(deps: Deps): Promise<void> {
  await once(deps, 'demo-revision-course', async (scope) => {
    const cover = await readFigure(contentPath('mecanique', 'cover.svg'))
    await storePictures(scope, [cover], null)
    await addLessons(scope, (await addItem(scope, COURSE, cover.src)).id, 'mecanique')
  })
  if (!deps.config.starterQuestions) return
  await once(deps, 'demo-paid-paper', async (scope) => {
    const written = JSON.parse(
      await readFile(contentPath('pack.json'), 'utf8'),
    ) as WrittenQuestion[]
    const { id } = await scope.db.paper.create({
      data: {
        title: PACK.title,
        kind: 'sciences',
        minutes: 45,
        isFree: false,
        isPublished: true,
        starterId: 'demo-mecanique',
        createdAt: scope.clock.now(),
        packs: { create: { itemId: (await addItem(scope, PACK)).id } },
      },
    })
    const drafts = written.map((question) => ({ ...requireDraft(question), where: '' }))
    await appendQuestions(scope, id, (await planAddition(scope, id, drafts)).added)
  })
}
