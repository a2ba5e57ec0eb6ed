import { AppError } from '@champion/shared/errors'
import { type Operator, OPERATORS } from '@champion/shared/phone'
import type { Settings } from '@champion/shared/settings'
import { foldText } from '@champion/shared/text'
import type { Scope } from '../../platform/deps.ts'

type Senders = Settings['smsSenders']

export function operatorsOf(senders: Senders, sender: string): Operator[] {
  return OPERATORS.filter((operator) =>
    senders[operator].some((name) => foldText(name) === foldText(sender)),
  )
}

export function assertOneOperatorEach(senders: Senders): void {
  const shared = Object.values(senders)
    .flat()
    .find((name) => operatorsOf(senders, name).length > 1)
  if (shared)
    throw new AppError('INVALID_INPUT', {
      cause: `L’expéditeur « ${shared} » ne peut appartenir qu’à un seul opérateur.`,
    })
}

export async function noteSighting(
  { db, clock }: Scope,
  kind: 'heard' | 'test' | 'sender',
  name = '',
): Promise<void> {
  const seenAt = clock.now()
  await db.smsSighting.upsert({
    where: { kind_name: { kind, name } },
    create: { kind, name, seenAt },
    update: { seenAt, count: { increment: 1 } },
  })
}

/** People's numbers are counted together, with no name: who writes to the owner is private too. */
export function noteStranger(scope: Scope, sender: string): Promise<void> {
  const isPerson = /^\+?\d{8,}$/.test(sender.replace(/[\s()-]/g, ''))
  return noteSighting(scope, 'sender', isPerson ? '' : sender)
}
