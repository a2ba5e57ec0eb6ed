import type { Inputs, Outputs } from '../../api/trpc.ts'
import { francsIn } from '../../ui/amount-input.tsx'

export type Values = Outputs['admin']['settings']['get']

export type Changes = Inputs['admin']['settings']['update']

/** An unreadable amount becomes -1, which the server refuses by its name, and never "no limit". */
export const francs = (text: string): number => francsIn(text) ?? -1

export const orNull = <Value>(text: string, read: (text: string) => Value): Value | null =>
  text.trim() ? read(text.trim()) : null
