import type { Operator } from '@champion/shared/phone'
import { foldText } from '@champion/shared/text'
import { proveBySms } from '../../people/phone/prove-phone.ts'
import { olderThan } from '../../platform/clean-up.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { readClaims } from '../receipts/reconcile.ts'
import { crossCheck, rememberMentions } from '../receipts/remember-mentions.ts'
import { extendChain, lockChain, WAITS_MS } from './chain.ts'
import type { IncomingSms } from './forwarders.ts'
import { readOperatorSms } from './read-forwarded.ts'
import { noteSighting, noteStranger, operatorsOf } from './senders.ts'

const TEST_MESSAGE = /^\W*test champion\W*$/

/** A phone's clock can be years out. */
function plausible(sentAt: number, now: Date): Date {
  return sentAt <= now.getTime() && sentAt > now.getTime() - WAITS_MS ? new Date(sentAt) : now
}

async function keep(deps: Deps, operator: Operator, sms: IncomingSms): Promise<void> {
  const { entry, columns } = readOperatorSms(sms.text)
  // First, so that no receipt can be credited ahead of a warning that came with it or before it.
  const claims = await readClaims(deps, [entry])
  await rememberMentions(deps, crossCheck([entry], claims), claims, { isForwarded: true })

  await inTransaction(deps, async (scope) => {
    await lockChain(scope, operator)
    const now = scope.clock.now()
    const { kind, transactionKey, balance, follows } = columns
    // The same step in other words must not be taken again when the balance comes back to it.
    const isTwin =
      transactionKey !== null &&
      (await scope.db.forwardedSms.count({
        where: { operator, kind, transactionKey, balance, follows: { hasSome: follows } },
      })) > 0
    if (isTwin) return
    const [stored] = await scope.db.forwardedSms.createManyAndReturn({
      data: {
        ...columns,
        operator,
        sender: sms.sender,
        text: sms.text,
        fingerprint: `${operator}:${entry.fingerprint}`,
        link: follows.length > 0 ? 'waiting' : 'none',
        sentAt: plausible(sms.sentAt, now),
        receivedAt: now,
      },
      skipDuplicates: true,
    })
    await extendChain(scope, operator, stored?.id)
  })
}

/** Stores an operator's message, for `creditReceipts` to act on. No other text is kept. */
export async function receiveSms(deps: Deps, sms: IncomingSms | null): Promise<void> {
  await noteSighting(deps, 'heard')
  if (!sms) return
  if (TEST_MESSAGE.test(foldText(sms.text))) return noteSighting(deps, 'test')
  const [operator] = operatorsOf((await readSettings(deps)).smsSenders, sms.sender)
  if (operator) return keep(deps, operator, sms)
  if (!(await proveBySms(deps, sms))) await noteStranger(deps, sms.sender)
}

export async function forgetOldSms(scope: Scope): Promise<void> {
  await scope.db.forwardedSms.deleteMany({ where: { receivedAt: olderThan(scope, 90) } })
  await scope.db.smsSighting.deleteMany({ where: { kind: 'sender', seenAt: olderThan(scope, 30) } })
}
