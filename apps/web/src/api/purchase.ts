import type { ReactNode } from 'react'
import type { Inputs } from './trpc.ts'

export type Wish = NonNullable<Inputs['wallet']['declareDeposit']['wish']>

/** What a seller hands to the screen that takes the payment. */
export interface Purchase {
  /** What is bought, which a deposit also names if the balance is short. */
  wish: Wish & { price: number }
  title: string
  isBusy: boolean
  onPay: () => void
  /** Read before making that deposit. */
  depositNote?: ReactNode
}
