import { parseCentimes } from '@champion/shared/parse-amount'
import { OPERATORS } from '@champion/shared/phone'
import { type Settings, settingsSchema } from '@champion/shared/settings'
import { z } from 'zod'
import { enterBalance } from '../../money/sms/chain.ts'
import { assertOneOperatorEach } from '../../money/sms/senders.ts'
import type { Admin } from '../../platform/actor.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { changeSettings, lockSettings } from '../../site/settings/settings.service.ts'
import { ownerProcedure } from '../../transport/trpc.ts'

const francsWithCentimes = z
  .union([z.number(), z.string().transform((text) => (parseCentimes(text) ?? -100) / 100)])
  .pipe(z.number().min(0, 'Entrez le solde en francs, par exemple 81 250 ou 81 250,50.').max(1e12))

const changesSchema = settingsSchema
  .extend({
    smsSenders: settingsSchema.shape.smsSenders.partial(),
    smsBalances: z.partialRecord(z.enum(OPERATORS), francsWithCentimes),
  })
  .partial()

/** An operator that is left out keeps its senders. Balances are not settings: they restart a chain. */
function updateSettings(
  deps: Deps,
  admin: Admin,
  { smsSenders, smsBalances = {}, ...changes }: z.infer<typeof changesSchema>,
): Promise<Settings> {
  return inTransaction(deps, async (scope) => {
    const senders = smsSenders && { ...(await lockSettings(scope)).smsSenders, ...smsSenders }
    if (senders) assertOneOperatorEach(senders)
    const settings = await changeSettings(scope, admin, {
      ...changes,
      ...(senders && { smsSenders: senders }),
    })
    for (const operator of OPERATORS) {
      const francs = smsBalances[operator]
      if (francs !== undefined)
        await enterBalance(scope, admin, operator, BigInt(Math.round(francs * 100)))
    }
    return settings
  })
}

export const updateSettingsProcedure = ownerProcedure
  .input(changesSchema)
  .mutation(({ ctx, input }) => updateSettings(ctx.deps, ctx.admin, input))
