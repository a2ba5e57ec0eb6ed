import { type Operator, OPERATOR_NAMES, OPERATORS } from '@champion/shared/phone'
import { addMs, formatDateTime, HOUR, MINUTE } from '@champion/shared/time'
import type { SmsSighting } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { once } from '../../platform/once.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { readCreditedToday } from './judge-receipts.ts'
import { operatorsOf } from './senders.ts'

export interface PhoneStatus {
  isOn: boolean
  /** What to give the forwarder. */
  url: string
  /** With DEMO_PAYMENTS, the desk itself plays the phone. */
  demoSecret: string | null
  heardAt: Date | null
  testedAt: Date | null
  isSilent: boolean
  creditedToday: number
  /** `balance` is in francs. */
  chains: { operator: Operator; balance: number | null; movedAt: Date | null; waiting: number }[]
  /** With no name, the ordinary numbers. */
  strangers: Pick<SmsSighting, 'name' | 'count' | 'seenAt'>[]
}

async function lastSeen({ db }: Scope, kind: 'heard' | 'test'): Promise<Date | null> {
  return (await db.smsSighting.findFirst({ where: { kind } }))?.seenAt ?? null
}

/** When a phone that used to forward was last heard, if that is too long ago. */
export async function readSilence(scope: Scope): Promise<Date | null> {
  const heardAt = scope.config.smsSecret ? await lastSeen(scope, 'heard') : null
  if (!heardAt) return null
  const { smsSilenceHours } = await readSettings(scope)
  return addMs(heardAt, smsSilenceHours * HOUR) <= scope.clock.now() ? heardAt : null
}

export async function readPhoneStatus(scope: Scope): Promise<PhoneStatus> {
  const { db, config } = scope
  const { smsSenders } = await readSettings(scope)
  const known = await db.smsChain.findMany()
  const strangers = await db.smsSighting.findMany({
    where: { kind: 'sender' },
    select: { name: true, count: true, seenAt: true },
    orderBy: { seenAt: 'desc' },
    take: 50,
  })
  const chains = []
  for (const operator of OPERATORS) {
    const chain = known.find((each) => each.operator === operator)
    chains.push({
      operator,
      balance: chain ? Number(chain.balance) / 100 : null,
      movedAt: chain?.movedAt ?? null,
      waiting: await db.forwardedSms.count({
        where: { operator, link: 'waiting', receivedAt: { gt: chain?.movedAt } },
      }),
    })
  }
  return {
    isOn: config.smsSecret !== null,
    url: `${config.publicUrl}/sms/incoming`,
    demoSecret: config.demoPayments ? config.smsSecret : null,
    heardAt: await lastSeen(scope, 'heard'),
    testedAt: await lastSeen(scope, 'test'),
    isSilent: (await readSilence(scope)) !== null,
    creditedToday: await readCreditedToday(scope),
    chains,
    strangers: strangers.filter(({ name }) => operatorsOf(smsSenders, name).length === 0),
  }
}

const LINK = { label: 'Ouvrir les SMS', path: '/admin/sms' }
/** Long enough for a message that was merely overtaken to arrive. */
const MENDING_MS = 10 * MINUTE

/** Each silence, and each break in a chain, is told once. */
export async function watchPhone(deps: Deps): Promise<void> {
  const since = await readSilence(deps)
  if (since)
    await once(deps, `sms-silence:${since.getTime()}`, (scope) =>
      alertAdmins(scope, {
        title: '📵 Le téléphone ne transfère plus rien',
        text: `Aucun signe de vie depuis le ${formatDateTime(since)}. Vérifiez sa batterie, son réseau et l’application. En attendant, les dépôts se vérifient à la main.`,
        link: LINK,
      }),
    )
  for (const { operator, movedAt } of await deps.db.smsChain.findMany()) {
    const receivedAt = { gte: movedAt, lt: addMs(deps.clock.now(), -MENDING_MS) }
    if (await deps.db.forwardedSms.count({ where: { operator, link: 'waiting', receivedAt } }))
      await once(deps, `sms-chain:${operator}:${movedAt.getTime()}`, (scope) =>
        alertAdmins(scope, {
          title: `Un SMS ${OPERATOR_NAMES[operator]} ne suit pas votre solde`,
          text: 'Il manque un SMS, ou celui-ci est faux. Consultez le solde de ce compte et saisissez-le : le crédit automatique reprendra.',
          link: LINK,
        }),
      )
  }
}
