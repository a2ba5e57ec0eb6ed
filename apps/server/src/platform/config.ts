import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { z } from 'zod'
import { OperatorError } from './operator-error.ts'

export interface BotConfig {
  token: string
  apiRoot: string
  webhookSecret: string | null
  adminChatId: string | null
}

export interface Config {
  mode: 'demo' | 'production'
  host: string
  port: number
  publicUrl: string
  /** Whether anyone but this machine's user may reach the server. */
  isExposed: boolean
  trustedProxies: number
  databaseUrl: string | null
  /** Set when `databaseUrl` is a pooler in transaction mode. */
  directDatabaseUrl: string | null
  preparesStatements: boolean
  databasePoolSize: number
  dataDir: string
  starterQuestions: boolean
  smtpUrl: string | null
  mailFrom: string
  demoAdminPassword: string | null
  logLevel: string
  metricsToken: string | null
  maxEventLoopDelayMs: number
  bot: BotConfig | null
  /** The channel's public name, without its @. */
  channel: string | null
  adminTelegramIds: string[]
  telegramCheckout: 'wallet' | 'stars'
  smsSecret: string | null
  pawapay: { token: string; apiRoot: string } | null
  /** Demo mode stands in for the owner's phone and for pawaPay. */
  demoPayments: boolean
  demoActivity: boolean
}

const httpUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http(s):// address' })
  .transform((url) => url.replace(/\/+$/, ''))
const postgresUrl = z.string().regex(/^postgres(ql)?:\/\//, 'must start with postgresql://')
const wholeNumber = (min: number, max: number): z.ZodCoercedNumber =>
  z.coerce.number(`must be a whole number from ${min} to ${max}`).int().min(min).max(max)
// The validator's own wording is French, for players.
const oneOf = <Value extends string>(...values: Value[]): z.ZodEnum<{ [Key in Value]: Key }> =>
  z.enum(values, `must be one of ${values.join(', ')}`)

const environment = z.object({
  MODE: oneOf('demo', 'production').default('demo'),
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(1, 65_535).default(3000),
  PUBLIC_URL: httpUrl
    .refine((url) => /^https?:\/\/[^/?#]+$/.test(url), 'must have no path')
    .optional(),
  TRUSTED_PROXIES: wholeNumber(0, 5).default(0),
  DATABASE_URL: postgresUrl.optional(),
  DIRECT_DATABASE_URL: postgresUrl.optional(),
  DATABASE_PREPARED_STATEMENTS: z.stringbool('must be true or false').optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 200).default(16),
  DATA_DIR: z.string().default('data'),
  STARTER_QUESTIONS: z.stringbool('must be true or false').default(true),
  SMTP_URL: z
    .string()
    .regex(/^smtps?:\/\//, 'must start with smtp:// or smtps://')
    .optional(),
  MAIL_FROM: z.string().includes('@', { error: 'must hold an e-mail address' }).optional(),
  DEMO_ADMIN_PASSWORD: z.string().optional(),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  METRICS_TOKEN: z.string().min(16, 'must have 16 characters or more').optional(),
  MAX_EVENT_LOOP_DELAY_MS: wholeNumber(0, 60_000).default(250),
  BOT_TOKEN: z
    .string()
    .regex(/^\d+:[\w-]+$/, 'must look like 123456:ABC-def, as BotFather gives it')
    .optional(),
  TELEGRAM_API_ROOT: httpUrl.default('https://api.telegram.org'),
  TELEGRAM_WEBHOOK_SECRET: z
    .string()
    .regex(/^[\w-]{1,256}$/, 'may hold only letters, digits, _ and -')
    .optional(),
  TELEGRAM_CHANNEL: z
    .string()
    .transform((channel) => channel.replace(/^@|^(https?:\/\/)?(t|telegram)\.me\/|\/$/g, ''))
    .pipe(z.string().regex(/^[A-Za-z]\w{2,31}$/, 'must be @name or https://t.me/name'))
    .optional(),
  ADMIN_CHAT_ID: z
    .string()
    .regex(/^-?\d+$/, 'must be a numeric chat id')
    .optional(),
  ADMIN_TELEGRAM_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*,?$/, 'must be numeric user ids, separated by commas')
    .optional(),
  TELEGRAM_CHECKOUT: oneOf('wallet', 'stars').optional(),
  SMS_GATEWAY_SECRET: z.string().optional(),
  PAWAPAY_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be the token alone, on one line')
    .optional(),
  PAWAPAY_API_ROOT: httpUrl.optional(),
  DEMO_ACTIVITY: z.stringbool('must be true or false').default(true),
  DEMO_PAYMENTS: z.stringbool('must be true or false').default(false),
})

export const ENVIRONMENT_NAMES = Object.keys(environment.shape)

function missingInProduction(env: z.infer<typeof environment>): string[] {
  if (env.MODE !== 'production') return []
  const missing = (['DATABASE_URL', 'PUBLIC_URL', 'SMTP_URL'] as const)
    .filter((name) => !env[name])
    .map((name) => `${name} is required in production`)
  if (env.BOT_TOKEN && !env.TELEGRAM_CHECKOUT) {
    missing.push('TELEGRAM_CHECKOUT (wallet or stars) is required in production with a bot')
  }
  return missing
}

function paymentProblems(env: z.infer<typeof environment>): string[] {
  const { SMS_GATEWAY_SECRET: secret, PAWAPAY_TOKEN: token, PAWAPAY_API_ROOT: root } = env
  const isProduction = env.MODE === 'production'
  return [
    Boolean(token) !== Boolean(root) && 'PAWAPAY_TOKEN and PAWAPAY_API_ROOT go together',
    !isProduction &&
      root !== undefined &&
      new URL(root).hostname === 'api.pawapay.io' &&
      'PAWAPAY_API_ROOT: demo money must not be paid out for real, so use the sandbox',
    isProduction &&
      secret !== undefined &&
      secret.length < 16 &&
      'SMS_GATEWAY_SECRET: must have 16 characters or more',
    env.DEMO_PAYMENTS &&
      (isProduction || Boolean(secret ?? token)) &&
      'DEMO_PAYMENTS needs demo mode, and neither SMS_GATEWAY_SECRET nor PAWAPAY_TOKEN',
  ].filter((problem) => problem !== false)
}

function refuse(problems: string[]): never {
  throw new OperatorError(`Invalid settings (see .env.example):\n- ${problems.join('\n- ')}`)
}

/** Messages name the setting and never quote its value, which may be a secret. */
export function parseConfig(variables: Record<string, string | undefined>): Config {
  const filled = Object.entries(variables).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ])
  const parsed = environment.safeParse(Object.fromEntries(filled))
  if (!parsed.success) {
    refuse(parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`))
  }
  const env = parsed.data
  const problems = [...missingInProduction(env), ...paymentProblems(env)]
  if (env.DIRECT_DATABASE_URL && !env.DATABASE_URL)
    problems.push('DIRECT_DATABASE_URL needs DATABASE_URL, the address of the pooler')
  if (problems.length > 0) refuse(problems)

  const localHost = ['0.0.0.0', '::'].includes(env.HOST) ? '127.0.0.1' : env.HOST
  const publicUrl =
    env.PUBLIC_URL ?? `http://${localHost.includes(':') ? `[${localHost}]` : localHost}:${env.PORT}`
  return {
    mode: env.MODE,
    host: env.HOST,
    port: env.PORT,
    publicUrl,
    isExposed: env.PUBLIC_URL !== undefined || !/^(127(\.\d+){3}|localhost|::1)$/.test(env.HOST),
    trustedProxies: env.TRUSTED_PROXIES,
    databaseUrl: env.DATABASE_URL ?? null,
    directDatabaseUrl: env.DIRECT_DATABASE_URL ?? null,
    preparesStatements: env.DATABASE_PREPARED_STATEMENTS ?? !env.DIRECT_DATABASE_URL,
    databasePoolSize: env.DATABASE_POOL_SIZE,
    dataDir: resolve(env.DATA_DIR),
    starterQuestions: env.STARTER_QUESTIONS,
    smtpUrl: env.SMTP_URL ?? null,
    mailFrom: env.MAIL_FROM ?? `Champion Quiz <no-reply@${mailDomain(publicUrl)}>`,
    demoAdminPassword: env.DEMO_ADMIN_PASSWORD ?? null,
    logLevel: env.LOG_LEVEL,
    metricsToken: env.METRICS_TOKEN ?? null,
    maxEventLoopDelayMs: env.MAX_EVENT_LOOP_DELAY_MS,
    bot: env.BOT_TOKEN
      ? {
          token: env.BOT_TOKEN,
          apiRoot: env.TELEGRAM_API_ROOT,
          webhookSecret: env.TELEGRAM_WEBHOOK_SECRET ?? null,
          adminChatId: env.ADMIN_CHAT_ID ?? null,
        }
      : null,
    channel: env.TELEGRAM_CHANNEL ?? null,
    adminTelegramIds: env.ADMIN_TELEGRAM_IDS?.match(/\d+/g) ?? [],
    telegramCheckout: env.TELEGRAM_CHECKOUT ?? 'wallet',
    smsSecret: env.SMS_GATEWAY_SECRET ?? null,
    pawapay:
      env.PAWAPAY_TOKEN && env.PAWAPAY_API_ROOT
        ? { token: env.PAWAPAY_TOKEN, apiRoot: env.PAWAPAY_API_ROOT }
        : null,
    demoActivity: env.DEMO_ACTIVITY,
    demoPayments: env.DEMO_PAYMENTS,
  }
}

function mailDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl)
  return /\.[a-z]+$/.test(hostname) ? hostname : 'example.test'
}

/** Reads the environment, completed by a `.env` file in the working directory. */
export function loadConfig(): Config {
  if (existsSync('.env')) process.loadEnvFile('.env')
  return parseConfig(process.env)
}
