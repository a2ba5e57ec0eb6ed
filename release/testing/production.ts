import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { TOTP } from 'otpauth'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'
import { startFakeBotApi } from '../../apps/server/src/testing/fake-bot-api.ts'
import { startFakePawapay } from '../../apps/server/src/testing/fake-pawapay.ts'
import { SMS_SECRET } from '../../apps/server/src/testing/sms-texts.ts'
import { freePort } from '../../scripts/free-port.ts'
import { clientOf } from './client.ts'
import { startPostgres } from './postgres.ts'
import { CHAMPION_QUIZ, eventually, run, startServer, temporaryDirectory } from './processes.ts'

const PASSWORD = 'mot-de-passe-solide'
export const SECURITY_CODE = '2580'
export const PHONE = '+243812345678'
export const RIGHT = 'Juste'
// A private chat, which takes a message a second where a group takes one in three.
export const ADMIN_CHAT = '7001'
export const CHANNEL = '@champion_test'

export type Production = Awaited<ReturnType<typeof startProduction>>

function decodeBody(mail: string) {
  const body = mail.slice(mail.indexOf('\r\n\r\n'))
  if (/^Content-Transfer-Encoding: base64/m.test(mail))
    return Buffer.from(body, 'base64').toString()
  const bytes = body
    .replaceAll('=\r\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
  return Buffer.from(bytes, 'latin1').toString()
}

async function startMailServer() {
  const mails: { to: string; body: string }[] = []
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      text(stream).then((mail) => {
        mails.push({ to: envelope.rcptTo[0]!.address, body: decodeBody(mail) })
        done()
      }, done)
    },
  })
  // A killed sender resets its connection.
  server.on('error', () => undefined)
  const port = await freePort()
  await once(server.listen(port, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)))
  return { url: `smtp://127.0.0.1:${port}`, mails }
}

function questionFile(directory: string, pool: string, count: number) {
  const path = join(directory, `${pool}.json`)
  const questions = Array.from({ length: count }, (_, index) => ({
    question: `Question ${pool} numéro ${index} ?`,
    options: [RIGHT, 'Faux A', 'Faux B', 'Faux C'],
    answer: RIGHT,
    category: 'Biologie',
  }))
  writeFileSync(path, JSON.stringify(questions))
  return path
}

interface Layout {
  /** Settings to add or replace, given the URL of the new database. */
  settings?: (databaseUrl: string) => Promise<Record<string, string>>
  /** The servers then share this port, each at an address of its own, as containers do. */
  port?: number
}

/** Two built servers in production mode on one durable PostgreSQL, set up as an operator would. */
export async function startProduction({ settings, port }: Layout = {}) {
  const postgres = await startPostgres({ isDurable: true })
  const databaseUrl = await postgres.createDatabase('champion')
  const bot = await startFakeBotApi()
  onTestFinished(() => bot.close())
  const smtp = await startMailServer()
  const pawapay = await startFakePawapay()
  onTestFinished(() => pawapay.close())
  const cwd = temporaryDirectory()
  const env = {
    ...bot.env,
    ...pawapay.env,
    SMS_GATEWAY_SECRET: SMS_SECRET,
    MODE: 'production',
    PUBLIC_URL: 'https://quiz.example.test',
    DATABASE_URL: databaseUrl,
    SMTP_URL: smtp.url,
    STARTER_QUESTIONS: 'false',
    TELEGRAM_CHECKOUT: 'wallet',
    TELEGRAM_WEBHOOK_SECRET: 'webhook-secret',
    TELEGRAM_CHANNEL: CHANNEL,
    ADMIN_CHAT_ID: ADMIN_CHAT,
    ...(await settings?.(databaseUrl)),
  }
  const cli = (args: string[], { input = '', databaseUrl = env.DATABASE_URL } = {}) =>
    run([...CHAMPION_QUIZ, ...args], { cwd, env: { ...env, DATABASE_URL: databaseUrl } }, input)

  // Both at once, so that they race to migrate.
  const servers = await Promise.all(
    (['127.0.0.2', '127.0.0.3'] as const).map((host) =>
      startServer([...CHAMPION_QUIZ, 'start'], { cwd, env }, port ? { host, port } : undefined),
    ),
  )
  const visitor = clientOf(servers[0]!.url)
  const email = 'admin@example.test'
  const [created] = await Promise.all([
    cli(['admin', 'create', '--email', email], { input: PASSWORD }),
    cli(['questions', 'import', questionFile(cwd, 'prize', 3000)]),
    cli(['questions', 'import', questionFile(cwd, 'contest', 60), '--pool', 'contest']),
  ])
  const code = new TOTP({ secret: /secret=(\w+)/.exec(created)![1] }).generate()
  const admin = await visitor.auth.login.mutate({ email, password: PASSWORD, code })

  /** Returns the token of a new adult player. */
  async function signUp(email: string) {
    const person = { firstName: 'Grâce', lastName: 'Mbuyi', phone: PHONE, email }
    await visitor.auth.register.mutate({
      ...person,
      password: PASSWORD,
      securityCode: SECURITY_CODE,
    })
    const link = await eventually(() =>
      /token=([\w-]+)/.exec(smtp.mails.find(({ to }) => to === email)!.body)!,
    )
    await visitor.auth.confirmEmail.mutate({ token: link[1]! })
    const { token } = await visitor.auth.login.mutate({ email, password: PASSWORD })
    await clientOf(servers[1]!.url, token).account.declareBirthDate.mutate({
      birthDate: '2000-01-01',
    })
    return token
  }

  return {
    postgres,
    bot,
    pawapay,
    servers,
    cli,
    signUp,
    cwd,
    mails: smtp.mails,
    adminToken: admin.token,
    databaseUrl,
    env,
  }
}
