import { expect, test } from 'vitest'
import { correctSeries } from './correct-series.ts'

const question = (id: string, options = ['a', 'b', 'c'], answer = 'a') => ({
  id,
  question: `${id} ?`,
  category: 'Logique',
  options,
  answer,
  explanation: null,
  version: '1',
})
const series = (choices: number[]) => ({
  category: 'Logique',
  questions: [question('1'), question('2'), question('3')],
  choices,
})
const none = { changed: [], removed: [], added: [] }

test('a new key leaves the options where they were', () => {
  const changed = [question('1', ['c', 'a', 'b'], 'b')]

  expect(correctSeries(series([]), { ...none, changed }).questions[0]).toEqual(
    question('1', ['a', 'b', 'c'], 'b'),
  )
})

test('a retired question is dropped unless it was answered', () => {
  const { questions } = correctSeries(series([0]), { ...none, removed: ['1', '2'] })

  expect(questions.map(({ id }) => id)).toEqual(['1', '3'])
})

test('a choice follows its option, and keeps its question when the option is gone', () => {
  const changed = [question('1', ['c', 'x'], 'c'), question('2', ['x', 'y'], 'x')]

  expect(correctSeries(series([2, 0]), { ...none, changed })).toMatchObject({
    questions: [changed[0], question('2'), question('3')],
    choices: [0, 0],
  })
})
