import { expect, test, vi } from 'vitest'
import * as secrets from '../../platform/secrets.ts'
import { createPlayer, SECURITY_CODE } from '../../testing/factories.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'

/** Sends the right code, and returns once its comparison is waiting, as it does in a rush. */
async function slowRightCode() {
  const { api } = await createPlayer(await createTestApp())
  const change = (currentCode: string) =>
    api.account.changeSecurityCode.mutate({ currentCode, newCode: '7777' })
  let release: (() => void) | undefined
  const compare = secrets.passwordMatches
  vi.spyOn(secrets, 'passwordMatches').mockImplementationOnce(async (...args) => {
    vi.restoreAllMocks()
    await new Promise<void>((resolve) => (release = resolve))
    return compare(...args)
  })
  const outcome = codeOf(change(SECURITY_CODE))
  await expect.poll(() => release, { timeout: 20_000 }).toBeDefined()
  return { change, finish: () => (release!(), outcome) }
}

test('a comparison that waits holds nothing, and is refused if five wrong tries pass it', async () => {
  const { change, finish } = await slowRightCode()
  for (let tries = 1; tries < 5; tries++)
    expect(await codeOf(change('0000'))).toBe('SECURITY_CODE_WRONG')
  expect(await codeOf(change('0000'))).toBe('SECURITY_CODE_LOCKED')
  expect(await finish()).toBe('SECURITY_CODE_LOCKED')
})

test('a code that is replaced during its comparison does not pass', async () => {
  const { change, finish } = await slowRightCode()
  await change(SECURITY_CODE)
  expect(await finish()).toBe('SECURITY_CODE_WRONG')
})
