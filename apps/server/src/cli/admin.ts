import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { emailField, newPasswordField } from '@champion/shared/fields'
import { createAdmin } from '../people/auth/create-admin.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { withRuntime } from './runtime.ts'

async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).split(/\r?\n/)[0] ?? ''
  const noEcho = new Writable({ write: (_chunk, _encoding, done) => done() })
  const terminal = createInterface({ input: process.stdin, output: noEcho, terminal: true })
  const ask = async (prompt: string): Promise<string> => {
    process.stderr.write(prompt)
    const answer = await terminal.question('')
    process.stderr.write('\n')
    return answer
  }
  try {
    const password = await ask('Password: ')
    if (password !== (await ask('Again: '))) throw new OperatorError('The two passwords differ.')
    return password
  } finally {
    terminal.close()
  }
}

export async function createAdminCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { email: { type: 'string' } } })
  if (!values.email) throw new OperatorError('Name the admin: admin create --email E')
  const email = emailField.parse(values.email)
  const password = newPasswordField.parse(await readPassword())
  const { totpSecret, totpUri } = await withRuntime(({ deps }) =>
    createAdmin(deps, { email, password }),
  )
  console.log(`${email} is an admin, with the owner's role.
In production, signing in also takes a one-time code. Add this key to an authenticator app now:
  ${totpSecret}
  ${totpUri}`)
}
