import { idField } from '@champion/shared/fields'
import { z } from 'zod'

export const idInput = z.object({ id: idField })

export const queueViewInput = z
  .object({ view: z.enum(['open', 'settled']).default('open') })
  .prefault({})
