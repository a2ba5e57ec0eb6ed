import { PICTURE_PATH } from '@champion/shared/pictures'
import { z } from 'zod'

// Lengths are left to `checkDraft`, which counts what a text shows and names the part at fault.
const text = z.string().max(20_000, 'Un des textes est beaucoup trop long.')

export const pictureSrcField = z.string().regex(PICTURE_PATH, 'Envoyez d’abord l’image.')

export const writtenInput = z.object({
  question: text,
  options: z.array(text).max(20),
  answer: text,
  explanation: text.nullish(),
  category: text.nullish(),
  chapter: text.nullish(),
  passage: text.nullish(),
  picture: z.object({ src: pictureSrcField, description: text }).nullish(),
})
