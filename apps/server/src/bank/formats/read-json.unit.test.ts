import { isAppError } from '@champion/shared/errors'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readQuestionFile } from './read-question-file.ts'

const readText = (text: string) => readQuestionFile(Buffer.from(text))
const read = (value: unknown) => readText(JSON.stringify(value))
const ITEM = { id: 1, question: 'Q ?', options: ['x', 'y'], answer: 'y' }

describe('a JSON file', () => {
  it.each([
    [[ITEM]],
    [ITEM],
    [{ questions: [ITEM] }],
    [[{ title: 'T', data: { quizzes: [ITEM] } }]],
  ])('finds the question in %j', async (value) => {
    expect((await read(value)).questions).toMatchObject([{ where: 'question 1', answer: 'y' }])
  })

  it('reads one object per line', async () => {
    expect((await readText(`${JSON.stringify(ITEM)}\n`.repeat(2))).questions).toHaveLength(2)
  })

  it.each(['```json\n%\n```\n', '// export\n%'])('reads it wrapped as %j', async (wrapping) => {
    const { questions } = await readText(wrapping.replace('%', JSON.stringify([ITEM])))
    expect(questions).toHaveLength(1)
  })

  it('lists what it cannot play', async () => {
    const file = await read([
      ITEM,
      null,
      { ...ITEM, answer: ['x', 'y'] },
      { question: 'Q', answer: 'x' },
      { ...ITEM, options: [{}, {}] },
    ])
    expect(file.skipped.map(({ where }) => where)).toEqual(
      [2, 3, 4, 5].map((rank) => `question ${rank}`),
    )
  })

  it('reads labelled and numeric options', async () => {
    const file = await read([
      { ...ITEM, options: { B: 'y', A: 'x' }, answer: 'B' },
      { ...ITEM, options: [2, 1], answer: 2 },
    ])
    expect(file.questions.map(({ answer }) => answer)).toEqual(['y', '2'])
  })

  it.each([[['x', 'y']], [['1', '5']]])(
    'does not guess where an index into %j starts',
    async (options) => {
      expect(await read([{ ...ITEM, options, answer: 1 }])).toMatchObject({
        questions: [],
        skipped: [{ reason: expect.stringMatching(/0 ou de 1/) }],
      })
    },
  )

  it('keeps the French of a multilingual OpenQuizzDB file', async () => {
    const level = (question: string) => [
      { débutant: [{ question, propositions: ['2', '1'], réponse: '1', anecdote: 'Ah.' }] },
    ]
    expect(
      await read({ thème: 'Fleuves', quizz: { en: level('Which?'), fr: level('Lequel ?') } }),
    ).toMatchObject({
      format: 'OpenQuizzDB (JSON)',
      questions: [{ question: 'Lequel ?', answer: '1', category: 'Fleuves', explanation: 'Ah.' }],
    })
  })

  it('decodes Open Trivia DB’s entities, and puts « All of the above » last', async () => {
    const item = {
      question: '&quot;Caf&eacute;&quot;?',
      correct_answer: 'All of the above',
      incorrect_answers: ['R&amp;B', 'Jazz'],
    }
    expect(await read({ results: [item] })).toMatchObject({
      format: 'Open Trivia DB',
      questions: [
        { question: '"Café"?', options: ['Jazz', 'R&B', 'All of the above'], keepOrder: true },
      ],
    })
  })

  it('mends unescaped quotes and stray commas, and says so', async () => {
    expect(
      await readText(
        '[{\n"question": "Qui a écrit "Ngando" en 1948 ?",\n"options": ["x", "y",],\n"answer": "x"}]',
      ),
    ).toMatchObject({
      format: 'JSON, syntaxe réparée',
      questions: [{ question: 'Qui a écrit "Ngando" en 1948 ?' }],
    })
  })

  it.each([
    '[{"question": "Q",\n"options": ["1", "10"],\n"answer": "1',
    '[{"question": "Quelle est la capitale ?",\n"options":\n[x, y], "answer": "x"\n\n}]',
  ])('names the line of a fault that it will not mend', async (text) => {
    await expect(readText(text)).rejects.toThrow(/ligne 3/)
  })

  it('does not merge two options that lack their comma', async () => {
    const text = '[{"question": "Q",\n"options": [\n"x" "y",\n"z"],\n"answer": "C"}]'
    await expect(readText(text)).rejects.toThrow(/ligne 3/)
  })

  it('answers any values with a result or a refusal', async () => {
    const value = fc.jsonValue({ maxDepth: 2 })
    const item = fc.record({
      question: fc.oneof(fc.string(), value),
      options: value,
      answer: value,
      category: value,
    })
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(item, value)), async (items) => {
        expect(await read(items).then(() => true, isAppError)).toBe(true)
      }),
      { seed: 13, numRuns: 300 },
    )
  })
})
