import { type DestinationStream, type Logger, pino } from 'pino'

export type Log = Logger

const BOT_TOKEN = /\d{2,}:[\w-]{20,}|(?<=\/bot)\d+:[\w-]+/g
const URL_PASSWORD = /(?<=:\/\/[^\s:/@]{0,200}:)[^\s@]+(?=@)/g

export function withoutSecrets(text: string): string {
  return text.replace(BOT_TOKEN, '[token]').replace(URL_PASSWORD, '[password]')
}

// An error's other fields can hold a query's values or a request's payload.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutSecrets(String(error)) }
  // Prisma's validation errors print the arguments of the call.
  const quotesArguments = error.name === 'PrismaClientValidationError'
  const message = quotesArguments ? (error.message.split('\n').at(-1) ?? '') : error.message
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '))
  return { type: error.name, message: withoutSecrets(message), stack: frames?.join('\n') }
}

/** JSON lines on standard error, which leaves standard output to commands. */
export function createLog(
  level: string,
  destination: DestinationStream = pino.destination(2),
): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  )
}
