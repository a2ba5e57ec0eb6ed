import { fromStartParameter, toStartParameter } from '@champion/shared/deep-link'
import { idField, instantField, nameField, requiredText } from '@champion/shared/fields'
import { z } from 'zod'
import { AnnouncementWay } from '../../platform/database/generated/enums.ts'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, router } from '../../transport/trpc.ts'
import {
  assertSendable,
  listAnnouncements,
  sendAnnouncement,
  stopAnnouncement,
} from './announcements.ts'
import { readReach } from './audience.ts'

const DAYS_HINT = 'Le bandeau reste de 1 à 30 jours.'

const announcement = z.object({
  requestId: idField,
  title: nameField('Titre', 80),
  text: requiredText('Texte', 1000),
  linkPath: z
    .string()
    .refine(
      (path) => fromStartParameter(toStartParameter(path)) === path,
      'Choisissez une page du site.',
    )
    .optional(),
  ways: z
    .array(z.enum(AnnouncementWay))
    .min(1, 'Choisissez au moins un moyen de l’envoyer.')
    .default(['inbox']),
  promotesStake: z.boolean().default(false),
  sendAt: instantField.optional(),
  bannerDays: z.int(DAYS_HINT).min(1, DAYS_HINT).max(30, DAYS_HINT).default(3),
})

export const announcementsAdminRouter = router({
  list: ownerProcedure.query(({ ctx }) => listAnnouncements(ctx.deps)),
  preview: ownerProcedure.input(announcement.omit({ requestId: true })).query(({ ctx, input }) => {
    assertSendable(ctx.deps, input)
    return readReach(ctx.deps, input.promotesStake)
  }),
  send: ownerProcedure
    .input(announcement)
    .mutation(({ ctx, input }) => sendAnnouncement(ctx.deps, ctx.admin, input)),
  stop: ownerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => stopAnnouncement(ctx.deps, ctx.admin, input.id)),
})
