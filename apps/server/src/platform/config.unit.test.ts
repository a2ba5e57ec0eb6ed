import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { describe, expect, test } from 'vitest'
// Loading it sets the validator's own messages to French, as in the running server.
import '../transport/failure.ts'
import { ENVIRONMENT_NAMES, parseConfig } from './config.ts'
import { packagePath } from './package-root.ts'

const example = readFileSync(packagePath('.env.example'), 'utf8')
const uncommented = parseEnv(example.replace(/^#(?=[A-Z_]+=)/gm, '')) as Record<string, string>

describe('.env.example', () => {
  test('names every setting, and so do the docs', () => {
    const docs = readFileSync(packagePath('docs', 'configuration.md'), 'utf8')
    expect(Object.keys(uncommented).sort()).toEqual(ENVIRONMENT_NAMES.toSorted())
    expect(ENVIRONMENT_NAMES.filter((name) => !docs.includes(`\`${name}\``))).toEqual([])
  })

  test('changes nothing when copied, and each of its examples is valid', () => {
    expect(parseConfig(parseEnv(example) as Record<string, string>)).toEqual(parseConfig({}))
    expect(parseConfig({ ...uncommented, MODE: 'production' }).bot).not.toBeNull()
  })
})

describe('the settings', () => {
  test.each([
    [{ PAWAPAY_TOKEN: 'token' }, 'go together'],
    [{ PAWAPAY_TOKEN: 'token', PAWAPAY_API_ROOT: 'https://api.pawapay.io' }, 'use the sandbox'],
    [{ MODE: 'production', SMS_GATEWAY_SECRET: '12345678' }, '16 characters'],
    [{ MODE: 'production', DEMO_PAYMENTS: 'true' }, 'needs demo mode'],
  ])('refuse a payment channel set up as %o', (env, problem) => {
    expect(() => parseConfig(env)).toThrow(problem)
  })

  test('prepare statements, unless a pooler is not said to follow them', () => {
    const direct = { DATABASE_URL: 'postgresql://db/champion' }
    const pooled = { ...direct, DIRECT_DATABASE_URL: 'postgresql://db:5433/champion' }
    expect(
      [direct, pooled, { ...pooled, DATABASE_PREPARED_STATEMENTS: 'true' }].map(
        (env) => parseConfig(env).preparesStatements,
      ),
    ).toEqual([true, false, true])
    expect(() => parseConfig({ ...pooled, DATABASE_URL: '' })).toThrow('needs DATABASE_URL')
  })

  test('default to a private demo, and take an empty value as none', () => {
    expect(parseConfig({ PORT: ' ', BOT_TOKEN: '' })).toMatchObject({
      mode: 'demo',
      publicUrl: 'http://127.0.0.1:3000',
      isExposed: false,
      bot: null,
    })
  })

  test.each([
    ['MODE', 'prod', 'must be one of demo, production'],
    ['PORT', 'http', 'must be a whole number from 1 to 65535'],
    ['PORT', '70000', 'must be a whole number from 1 to 65535'],
    ['PORT', '80.5', 'must be a whole number from 1 to 65535'],
    ['PUBLIC_URL', 'quiz.example.test', 'must be an http(s):// address'],
    ['PUBLIC_URL', 'https://example.test/quiz', 'must have no path'],
    ['DATABASE_URL', 'mysql://quiz:secret@db/quiz', 'must start with postgresql://'],
    ['STARTER_QUESTIONS', 'peut-être', 'must be true or false'],
    ['BOT_TOKEN', 'secret', 'must look like'],
  ])('refuse %s=%s without quoting it', (name, value, reason) => {
    const parse = () => parseConfig({ [name]: value })
    expect(parse).toThrow(`${name}: ${reason}`)
    expect(parse).not.toThrow(/secret/)
  })

  test('of production must include a choice of checkout when there is a bot', () => {
    expect(() =>
      parseConfig({ ...uncommented, MODE: 'production', TELEGRAM_CHECKOUT: '' }),
    ).toThrow('TELEGRAM_CHECKOUT')
  })

  test.each(['@champion', 'champion', 't.me/champion', 'https://t.me/champion/'])(
    'read the channel %s',
    (TELEGRAM_CHANNEL) => {
      expect(parseConfig({ TELEGRAM_CHANNEL }).channel).toBe('champion')
    },
  )
})
