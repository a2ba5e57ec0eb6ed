export const DATABASE_FAULTS = [
  'failedStatement',
  'deadlock',
  'cutConnection',
  'crash',
  'lostCommit',
  'lostAutocommit',
] as const
export const ORDER_FAULTS = [
  'orderDropped',
  'orderUnanswered',
  'order500',
  'orderRejected',
] as const
export const STATUS_FAULTS = ['statusUnanswered', 'statusNotFound', 'statusWrongAmount'] as const

export const FAULTS = [
  ...DATABASE_FAULTS,
  'repeat',
  'twin',
  'lateRepeat',
  'clockForward',
  'clockBack',
  'outage',
  ...ORDER_FAULTS,
  ...STATUS_FAULTS,
  'paymentDeclined',
  'falseCallback',
  'forgedSms',
] as const

export type Fault = (typeof FAULTS)[number]
