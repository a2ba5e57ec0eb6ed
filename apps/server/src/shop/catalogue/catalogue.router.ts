import { amountField, idField, optionalText, requiredText } from '@champion/shared/fields'
import { MAX_LESSON_LENGTH, MAX_LESSON_QUESTIONS } from '@champion/shared/papers'
import { SCHOOL_LEVELS } from '@champion/shared/schooling'
import { z } from 'zod'
import { pictureSrcField, writtenInput } from '../../bank/questions/written.input.ts'
import { idInput } from '../../transport/inputs.ts'
import {
  editorProcedure,
  ownerProcedure,
  playerProcedure,
  router,
  visitorProcedure,
} from '../../transport/trpc.ts'
import { createDownloadLink } from './download-link.ts'
import {
  createItem,
  listDeskItems,
  setPackPapers,
  setPublished,
  updateItem,
} from './edit-catalogue.ts'
import {
  deleteLesson,
  moveLesson,
  previewLessons,
  readDeskLesson,
  saveLesson,
} from './edit-lessons.ts'
import { readItemPage } from './item-page.ts'
import { markLessonRead, readCourse, readCourseChanges, readLibrary } from './library.ts'
import { buyItem, listItems, readItem } from './shop.ts'
import { createInvoice, listStarsPayments, refundStars } from './stars.ts'

const kind = z.enum(['course', 'book', 'pack'])
const STARS_HINT = 'Prix en Étoiles : entrez un nombre entier entre 1 et 10 000.'

const itemDetails = z.object({
  title: requiredText('Titre', 120),
  description: requiredText('Description', 1000),
  category: requiredText('Catégorie', 80),
  features: z
    .array(requiredText('Point clé', 120))
    .max(10, 'Dix points clés au maximum.')
    .default([]),
  // A script of release 0.1 sends none of these, and so leaves them as they are.
  author: optionalText('Auteur', 120).optional(),
  level: z.enum(SCHOOL_LEVELS, 'Choisissez un niveau dans la liste.').nullish(),
  cover: pictureSrcField.nullish(),
  contents: z
    .array(requiredText('Sommaire', 120))
    .max(60, 'Soixante lignes de sommaire au maximum.')
    .optional(),
  extract: optionalText('Extrait', MAX_LESSON_LENGTH).optional(),
  price: amountField,
  starsPrice: z.int(STARS_HINT).min(1, STARS_HINT).max(10_000, STARS_HINT).nullable().default(null),
})

export const catalogueRouter = router({
  list: visitorProcedure
    .input(z.object({ kind }))
    .query(({ ctx, input }) => listItems(ctx.deps, ctx.actor, input.kind)),
  item: visitorProcedure
    .input(idInput)
    .query(({ ctx, input }) => readItem(ctx.deps, ctx.actor, input.id)),
  page: visitorProcedure
    .input(idInput)
    .query(({ ctx, input }) => readItemPage(ctx.deps, ctx.actor, input.id)),
  buy: playerProcedure
    .input(idInput.extend({ expectedPrice: amountField }))
    .mutation(({ ctx, input }) => buyItem(ctx.deps, ctx.actor, input)),
  starsInvoice: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => createInvoice(ctx.deps, ctx.actor, input.id)),
  library: playerProcedure.query(({ ctx }) => readLibrary(ctx.deps, ctx.actor)),
  course: playerProcedure
    .input(idInput)
    .query(({ ctx, input }) => readCourse(ctx.deps, ctx.actor, input.id)),
  courseChanges: playerProcedure
    .input(
      z.object({
        held: z.array(idInput.extend({ version: z.string().max(20).optional() })).max(100),
      }),
    )
    .query(({ ctx, input }) => readCourseChanges(ctx.deps, ctx.actor, input.held)),
  markLessonRead: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => markLessonRead(ctx.deps, ctx.actor, input.id)),
  downloadLink: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => createDownloadLink(ctx.deps, ctx.actor, input.id)),
})

export const catalogueAdminRouter = router({
  list: editorProcedure.query(({ ctx }) => listDeskItems(ctx.deps)),
  create: editorProcedure
    .input(itemDetails.extend({ kind, paperIds: z.array(idField).max(200).optional() }))
    .mutation(({ ctx, input }) => createItem(ctx.deps, ctx.admin, input)),
  update: editorProcedure
    .input(itemDetails.extend({ id: idField }))
    .mutation(({ ctx, input }) => updateItem(ctx.deps, ctx.admin, input)),
  setPublished: editorProcedure
    .input(idInput.extend({ isPublished: z.boolean() }))
    .mutation(({ ctx, input }) => setPublished(ctx.deps, ctx.admin, input)),
  lesson: editorProcedure
    .input(idInput)
    .query(({ ctx, input }) => readDeskLesson(ctx.deps, input.id)),
  preview: editorProcedure.input(idInput).query(async ({ ctx, input }) => ({
    page: await readItemPage(ctx.deps, null, input.id, true),
    lessons: await previewLessons(ctx.deps, input.id),
  })),
  setPapers: editorProcedure
    .input(idInput.extend({ paperIds: z.array(idField).max(200) }))
    .mutation(({ ctx, input }) => setPackPapers(ctx.deps, ctx.admin, input)),
  saveLesson: editorProcedure
    .input(
      z.object({
        id: idField.optional(),
        itemId: idField,
        title: requiredText('Titre', 120),
        body: requiredText('Contenu', MAX_LESSON_LENGTH),
        isSample: z.boolean().optional(),
        quiz: z
          .array(writtenInput)
          .max(
            MAX_LESSON_QUESTIONS,
            `Un quiz de leçon compte au plus ${MAX_LESSON_QUESTIONS} questions.`,
          )
          .optional(),
      }),
    )
    .mutation(({ ctx, input }) => saveLesson(ctx.deps, ctx.admin, input)),
  moveLesson: editorProcedure
    .input(idInput.extend({ position: z.int().min(0).max(1000) }))
    .mutation(({ ctx, input }) => moveLesson(ctx.deps, ctx.admin, input)),
  deleteLesson: editorProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => deleteLesson(ctx.deps, ctx.admin, input.id)),
  starsPayments: ownerProcedure.query(({ ctx }) => listStarsPayments(ctx.deps)),
  refundStars: ownerProcedure
    .input(z.object({ chargeId: requiredText('Paiement', 500) }))
    .mutation(({ ctx, input }) => refundStars(ctx.deps, ctx.admin, input.chargeId)),
})
