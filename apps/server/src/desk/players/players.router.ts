import {
  birthDateField,
  idField,
  optionalText,
  phoneField,
  reasonField,
} from '@champion/shared/fields'
import { MAX_AMOUNT } from '@champion/shared/money'
import { z } from 'zod'
import { listWatchedPlayers } from '../../money/risk/risk.service.ts'
import { historyCursorField, historyPage } from '../../money/wallet/history.ts'
import { idInput } from '../../transport/inputs.ts'
import { ownerProcedure, router } from '../../transport/trpc.ts'
import { adjustBalance } from './adjust-balance.ts'
import { freeNumber } from './free-number.ts'
import { correctBirthDate, readDeskPlayer, searchPlayers, setSuspended } from './players.service.ts'

const AMOUNT_HINT = 'Entrez un montant en francs entiers, négatif pour retirer de l’argent.'
const signedAmount = z
  .int(AMOUNT_HINT)
  .refine((amount) => amount !== 0 && Math.abs(amount) <= MAX_AMOUNT, AMOUNT_HINT)

export const playersAdminRouter = router({
  search: ownerProcedure
    .input(z.object({ search: optionalText('Recherche', 100) }))
    .query(({ ctx, input }) => searchPlayers(ctx.deps, input.search)),
  watched: ownerProcedure.query(({ ctx }) => listWatchedPlayers(ctx.deps)),
  get: ownerProcedure.input(idInput).query(({ ctx, input }) => readDeskPlayer(ctx.deps, input.id)),
  history: ownerProcedure
    .input(idInput.extend({ cursor: historyCursorField }))
    .query(({ ctx, input }) => historyPage(ctx.deps, input.id, input.cursor)),
  setSuspended: ownerProcedure
    .input(idInput.extend({ isSuspended: z.boolean(), reason: reasonField }))
    .mutation(({ ctx, input }) => setSuspended(ctx.deps, ctx.admin, input)),
  adjustBalance: ownerProcedure
    .input(idInput.extend({ requestId: idField, amount: signedAmount, reason: reasonField }))
    .mutation(({ ctx, input }) => adjustBalance(ctx.deps, ctx.admin, input)),
  freeNumber: ownerProcedure
    .input(idInput.extend({ phone: phoneField, reason: reasonField }))
    .mutation(({ ctx, input }) => freeNumber(ctx.deps, ctx.admin, input)),
  correctBirthDate: ownerProcedure
    .input(idInput.extend({ birthDate: birthDateField }))
    .mutation(({ ctx, input }) => correctBirthDate(ctx.deps, ctx.admin, input)),
})
