import { amountField, idField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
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
  deleteLesson,
  findLesson,
  listDeskItems,
  moveLesson,
  saveLesson,
  setPublished,
  updateItem,
} from './edit-catalogue.ts'
import { markLessonRead, readCourse, readCourseChanges, readLibrary } from './library.ts'
import { buyItem, listItems, readItem } from './shop.ts'
import { createInvoice, listStarsPayments, refundStars } from './stars.ts'

const kind = z.enum(['course', 'book'])
const STARS_HINT = 'Prix en Étoiles : entrez un nombre entier entre 1 et 10 000.'

const itemDetails = z.object({
  title: requiredText('Titre', 120),
  description: requiredText('Description', 1000),
  category: requiredText('Catégorie', 80),
  features: z
    .array(requiredText('Point clé', 120))
    .max(10, 'Dix points clés au maximum.')
    .default([]),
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
    .input(itemDetails.extend({ kind }))
    .mutation(({ ctx, input }) => createItem(ctx.deps, ctx.admin, input)),
  update: editorProcedure
    .input(itemDetails.extend({ id: idField }))
    .mutation(({ ctx, input }) => updateItem(ctx.deps, ctx.admin, input)),
  setPublished: editorProcedure
    .input(idInput.extend({ isPublished: z.boolean() }))
    .mutation(({ ctx, input }) => setPublished(ctx.deps, ctx.admin, input)),
  lesson: editorProcedure.input(idInput).query(({ ctx, input }) => findLesson(ctx.deps, input.id)),
  saveLesson: editorProcedure
    .input(
      z.object({
        id: idField.optional(),
        itemId: idField,
        title: requiredText('Titre', 120),
        body: requiredText('Contenu', 30_000),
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
