import { expect, test } from 'vitest'
import { createLog } from './log.ts'

function logged(err: unknown) {
  let output = ''
  createLog('info', { write: (line) => (output += line) }).error({ err }, 'failed')
  return output
}

test.each([
  new Error('request to https://api.telegram.org/bot123:s3cret/getMe failed'),
  new Error('cannot reach postgresql://quiz:s3cret@db/quiz'),
  'cannot reach smtp://zoe%40example.test:s3cret@mail',
  Object.assign(new Error('query failed'), { values: ['s3cret'] }),
  Object.assign(new Error('data: { passwordHash: "s3cret" }\nArgument is missing'), {
    name: 'PrismaClientValidationError',
  }),
])('an error is logged without its secret: %s', (error) => {
  expect(JSON.parse(logged(error)).err.message).toMatch(/failed|cannot reach|is missing/)
  expect(logged(error)).not.toContain('s3cret')
})
