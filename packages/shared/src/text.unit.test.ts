import { expect, test } from 'vitest'
import { ofName } from './text.ts'

test('« de » loses its vowel before a name that starts with one', () => {
  expect(['Amani', 'Élodie', 'Grâce', 'Yannick'].map(ofName)).toEqual([
    'd’Amani',
    'd’Élodie',
    'de Grâce',
    'de Yannick',
  ])
})
