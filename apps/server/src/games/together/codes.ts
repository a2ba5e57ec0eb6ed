import { CODE_KINDS, CODE_SIGNS, type CodeKind, tidyCode } from '@champion/shared/codes'
import { AppError } from '@champion/shared/errors'
import { DAY, MINUTE } from '@champion/shared/time'
import { z } from 'zod'
import type { Actor } from '../../platform/actor.ts'
import { isDuplicateKey } from '../../platform/database/failures.ts'
import type { Scope } from '../../platform/deps.ts'
import { assertUseLeft, countUse, type Limit, waitForUse } from '../../platform/rate-limit.ts'
import type { Caller } from '../../transport/caller.ts'

export const codeField = z
  .string('Entrez le code.')
  .max(40, 'Ce code est trop long.')
  .transform((typed) => tidyCode(typed).replace(/[^A-Z\d]/g, '?'))

export const codeInput = z.object({ code: codeField })

/** Who is trying a code. */
export interface Asker {
  actor: Actor | null
  address: string
}

export function askerOf<Ctx extends { actor: Actor | null; caller: Caller }>({
  actor,
  caller,
}: Ctx): { actor: Ctx['actor']; address: string } {
  return { actor, address: caller.address }
}

const MISSES_PER_PLAYER: Limit = { name: 'code-player', max: 15, windowMs: 10 * MINUTE }
const MISSES_PER_ADDRESS: Limit = { name: 'code-address', max: 300, windowMs: 10 * MINUTE }
/** Not a limit: it remembers that an address knows a code. */
const KNOWN: Limit = { name: 'code-known', max: 1, windowMs: 7 * DAY }

async function markKnown(scope: Scope, address: string, code: string): Promise<void> {
  await countUse(scope, KNOWN, `${address} ${code}`)
}

/** Gives `store` a new code, and another if that one is taken. */
export async function withNewCode<Result>(
  scope: Scope,
  kind: CodeKind,
  address: string,
  store: (code: string) => Promise<Result>,
): Promise<Result> {
  const { letter, length } = CODE_KINDS[kind]
  for (let tries = 1; ; tries++) {
    const signs = Array.from(
      { length: length - 1 },
      () => CODE_SIGNS[Math.floor(scope.random() * CODE_SIGNS.length)],
    )
    const code = letter + signs.join('')
    try {
      const result = await store(code)
      await markKnown(scope, address, code)
      return result
    } catch (error) {
      if (tries === 5 || !isDuplicateKey(error)) throw error
    }
  }
}

/**
 * Only wrong codes count. An address that has made too many can still use any code that it has
 * already made or used, so one pupil's guessing does not shut out the class.
 */
export async function findByCode<Found>(
  scope: Scope,
  { actor, address }: Asker,
  code: string,
  find: () => Promise<Found | null>,
): Promise<Found> {
  const isKnown = (await waitForUse(scope, KNOWN, `${address} ${code}`)) > 0
  if (actor) await assertUseLeft(scope, MISSES_PER_PLAYER, actor.userId)
  if (!isKnown) await assertUseLeft(scope, MISSES_PER_ADDRESS, address)
  const found = await find()
  if (found !== null) {
    if (!isKnown) await markKnown(scope, address, code)
    return found
  }
  await countUse(scope, MISSES_PER_ADDRESS, address)
  if (actor) await countUse(scope, MISSES_PER_PLAYER, actor.userId)
  throw new AppError('CODE_UNKNOWN')
}
