import { HOUR, MINUTE } from '@champion/shared/time'
import type { Limit } from '../../platform/rate-limit.ts'

// A class of 60 behind one address must fit, mistakes and resends included.
export const MAILS_PER_ADDRESS: Limit = { name: 'mail-address', max: 300, windowMs: HOUR }
export const SIGN_INS_PER_ADDRESS: Limit = {
  name: 'login-address',
  max: 600,
  windowMs: 15 * MINUTE,
}

export const MAILS_PER_RECIPIENT: Limit = { name: 'mail-recipient', max: 6, windowMs: HOUR }
