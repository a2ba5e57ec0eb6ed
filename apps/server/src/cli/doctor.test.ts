import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parseConfig } from '../platform/config.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { createPostgresDatabase, isPostgres } from '../testing/database.ts'
import { startFakeSmtp } from '../testing/fake-smtp.ts'
import { adviceOnTls, examineMail } from './doctor-mail.ts'
import { runDoctor } from './doctor.ts'

async function listen(serve: (socket: Socket) => void) {
  const server = createServer((socket) => serve(socket.on('error', () => undefined)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `127.0.0.1:${(server.address() as AddressInfo).port}`
}

test('succeeds without a token, and says that the bot is off', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'doctor-'))
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }))
  const smtp = await listen((socket) => {
    socket.on('data', () => socket.write('250 OK\r\n')).write('220 Ready\r\n')
  })
  const DATABASE_URL = isPostgres ? await createPostgresDatabase() : undefined
  const lines: string[] = []
  await runDoctor(parseConfig({ DATA_DIR, DATABASE_URL, SMTP_URL: `smtp://${smtp}` }), (line) =>
    lines.push(line),
  )
  expect(lines).toEqual([
    'ok    Settings: valid, in demo mode',
    expect.stringMatching(/^ok +Database: .*migrated$/),
    'ok    SMTP: the mail server accepts the connection',
    'ok    Bot: off, as BOT_TOKEN is not set',
  ])
})

test.each([
  ['auth', '535 Wrong password', /password in SMTP_URL.*587\?requireTLS=true/],
  ['from', '550 Not your address', /Set MAIL_FROM/],
  ['to', '553 5.7.1 Sender address rejected: not owned by user', /Set MAIL_FROM/],
  ['to', '550 5.1.1 User unknown', /^none$/],
  [null, '', /^none$/],
] as const)('tries the sender without sending a mail: %s %s', async (step, reply, fix) => {
  const smtp = await startFakeSmtp()
  onTestFinished(smtp.close)
  if (step) smtp.refusals[step] = reply
  const finding = await examineMail(parseConfig({ SMTP_URL: smtp.url }))
  expect(finding.fix ?? 'none').toMatch(fix)
  expect(smtp.received).toEqual([])
})

test.each([
  ['smtp://quiz:secret@smtp.example.test:587', true],
  ['smtp://smtp.example.test', true],
  ['smtp://quiz:secret@smtp.example.test:587?requireTLS=true', false],
  ['smtps://quiz:secret@smtp.example.test:465', false],
])('advises requireTLS for %s: %s', (SMTP_URL, isAdvised) => {
  expect(/requireTLS=true/.test(adviceOnTls(parseConfig({ SMTP_URL })) ?? '')).toBe(isAdvised)
})

test('fails with every problem and its fix, and quotes no password', async () => {
  const config = parseConfig({
    DATABASE_URL: `postgresql://quiz:hunter2@${await listen((socket) => socket.destroy())}/quiz`,
    SMTP_URL: `smtp://quiz:hunter2@${await listen((socket) => socket.end('554 No\r\n'))}`,
  })
  const error: any = await runDoctor(config, () => undefined).catch((cause: unknown) => cause)
  expect(error).toBeInstanceOf(OperatorError)
  expect(error.message).toMatch(/Database: .*\n +Fix: .*DATABASE_URL.*\nFAIL +SMTP: .*\n +Fix: /)
  expect(error.message).not.toContain('hunter2')
})
