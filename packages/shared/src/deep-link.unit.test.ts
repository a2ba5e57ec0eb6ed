import { expect, test } from 'vitest'
import { fromStartParameter, toStartParameter } from './deep-link.ts'

test.each(['/quiz', '/defi', '/termes-et-conditions'])('leads back to %s', (path) => {
  expect(fromStartParameter(toStartParameter(`${path}?a=b`))).toBe(path)
})

test.each(['/', '/admin', '/lier?token=secret'])('makes a link to the home page of %s', (path) => {
  expect(toStartParameter(path)).toBe('accueil')
})

test.each(['', 'accueil', 'admin', '/quiz', 'lier_', 'lier_a&b=c'])('ignores %j', (parameter) => {
  expect(fromStartParameter(parameter)).toBeNull()
})
