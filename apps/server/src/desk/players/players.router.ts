import {
  birthDateField,
  cursorField,
  idField,
  optionalText,
  reasonField,
} from '@champion/shared/fields'
import { MAX_AMOUNT } from '@champion/shared/money'
import { z } from 'zod'
import { historyPage } from '../../ledger/history.ts'
import { listWatchedPlayers } from '../../money/risk/risk.service.ts'
import { idInput } from '../../transport/inputs.ts'
import { adminProcedure, router } from '../../transport/trpc.ts'
import { adjustBalance } from './adjust-balance.ts'
import { correctBirthDate, readDeskPlayer, searchPlayers, setSuspended } from './players.service.ts'

const AMOUNT_HINT = 'Entrez un montant en francs entiers, négatif pour retirer de l’argent.'
const signedAmount = z
  .int(AMOUNT_HINT)
  .refine((amount) => amount !== 0 && Math.abs(amount) <= MAX_AMOUNT, AMOUNT_HINT)

export const playersAdminRouter = router({
  search: adminProcedure
    .input(z.object({ search: optionalText('Recherche', 100) }))
    .query(({ ctx, input }) => searchPlayers(ctx.deps, input.search)),
  watched: adminProcedure.query(({ ctx }) => listWatchedPlayers(ctx.deps)),
  get: adminProcedure.input(idInput).query(({ ctx, input }) => readDeskPlayer(ctx.deps, input.id)),
  history: adminProcedure
    .input(idInput.extend({ cursor: cursorField }))
    .query(({ ctx, input }) => historyPage(ctx.deps, input.id, input.cursor)),
  setSuspended: adminProcedure
    .input(idInput.extend({ isSuspended: z.boolean(), reason: reasonField }))
    .mutation(({ ctx, input }) => setSuspended(ctx.deps, ctx.admin, input)),
  adjustBalance: adminProcedure
    .input(idInput.extend({ requestId: idField, amount: signedAmount, reason: reasonField }))
    .mutation(({ ctx, input }) => adjustBalance(ctx.deps, ctx.admin, input)),
  correctBirthDate: adminProcedure
    .input(idInput.extend({ birthDate: birthDateField }))
    .mutation(({ ctx, input }) => correctBirthDate(ctx.deps, ctx.admin, input)),
})
