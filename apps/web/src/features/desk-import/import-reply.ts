import type { ImportEvent } from '../../api/trpc.ts'

export type Report = Extract<ImportEvent, { report: unknown }>['report']
export type KeyQuestion = NonNullable<Report['keyQuestion']>
export type KeyStyle = NonNullable<KeyQuestion['chosen']>
