import {
  amountField,
  francsOrZeroField,
  idField,
  optionalText,
  phoneField,
  potField,
  reasonField,
  transactionIdField,
} from '@champion/shared/fields'
import { problemWithDeclaredId } from '@champion/shared/payment-sms/declared-id'
import { OPERATORS } from '@champion/shared/phone'
import { z } from 'zod'
import { idInput, queueViewInput } from '../../transport/inputs.ts'
import { cashierProcedure, playerProcedure } from '../../transport/trpc.ts'
import { correctDeposit, previewCorrection } from './correct-deposit.ts'
import { dismissMentions, rejectDeposit } from './decide-deposit.ts'
import { declareDeposit } from './declare-deposit.ts'
import { listDeposits, listDisputed, searchDeposits } from './deposit-queue.ts'
import { cancelDeposit, dropWish, listOwnDeposits } from './own-deposits.ts'

const declaredIdField = z
  .string('ID de transaction : ce champ est obligatoire.')
  .superRefine((text, context) => {
    const problem = problemWithDeclaredId(text.slice(0, 1000))
    if (problem) context.addIssue(problem)
  })
  .pipe(transactionIdField)

export const mentionIdsField = z.array(z.string().regex(/^[\w-]{1,64}$/)).max(1000)

export const wishField = z
  .object({
    kind: z.enum(['item', 'contest']),
    id: idField,
    price: amountField,
    prize: amountField.optional(),
    pot: potField.optional(),
  })
  .nullish()

export const operatorField = z.enum(OPERATORS, 'Choisissez M-Pesa, Airtel Money ou Orange Money.')

const declaration = z.object({
  phone: phoneField,
  transactionId: declaredIdField,
  operator: operatorField.nullish(),
  amount: amountField.nullish(),
  wish: wishField,
})

export const depositProcedures = {
  deposits: playerProcedure.query(({ ctx }) => listOwnDeposits(ctx.deps, ctx.actor)),
  declareDeposit: playerProcedure
    .input(declaration)
    .mutation(({ ctx, input }) => declareDeposit(ctx.deps, ctx.actor, input)),
  dropWish: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => dropWish(ctx.deps, ctx.actor, input.id)),
  cancelDeposit: playerProcedure
    .input(idInput)
    .mutation(({ ctx, input }) => cancelDeposit(ctx.deps, ctx.actor, input.id)),
}

export const depositAdminProcedures = {
  list: cashierProcedure
    .input(queueViewInput)
    .query(({ ctx, input }) => listDeposits(ctx.deps, input.view)),
  search: cashierProcedure
    .input(z.object({ search: optionalText('Recherche', 100) }))
    .query(({ ctx, input }) => searchDeposits(ctx.deps, input.search)),
  disputed: cashierProcedure.query(({ ctx }) => listDisputed(ctx.deps)),
  previewCorrection: cashierProcedure
    .input(idInput.extend({ amount: francsOrZeroField }))
    .query(({ ctx, input }) => previewCorrection(ctx.deps, input)),
  correct: cashierProcedure
    .input(
      idInput.extend({ from: francsOrZeroField, amount: francsOrZeroField, reason: reasonField }),
    )
    .mutation(({ ctx, input }) => correctDeposit(ctx.deps, ctx.admin, input)),
  dismissMentions: cashierProcedure
    .input(idInput.extend({ mentionIds: mentionIdsField }))
    .mutation(({ ctx, input }) => dismissMentions(ctx.deps, ctx.admin, input)),
  reject: cashierProcedure
    .input(z.object({ id: idField, reason: reasonField }))
    .mutation(({ ctx, input }) => rejectDeposit(ctx.deps, ctx.admin, input)),
}
