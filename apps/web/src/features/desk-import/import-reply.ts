import type { ImportEvent } from '../../api/trpc.ts'

export type Report = Extract<ImportEvent, { report: unknown }>['report']
