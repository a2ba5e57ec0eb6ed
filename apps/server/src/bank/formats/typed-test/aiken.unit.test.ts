import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readQuestionFile } from '../read-question-file.ts'

const read = (text: string) => readQuestionFile(Buffer.from(text))
const GOOD = 'Q ?\nA) x\nB) y\nANSWER: B\n'

describe('an Aiken file', () => {
  it.each([
    'M. Dupont a 3 pommes. Combien ?',
    'A. Camus a écrit :',
    'Qui est-ce ?\nA. Camus, dit-on.',
    'N° 10 du Brésil en 1970 ?',
    '# est quel signe ?',
    'Soit :\n1. le fer\n2. le bois\nLequel flotte ?',
    'Lequel flotte ?\n1. le fer\n2. le bois',
  ])('takes %j for a question', async (question) => {
    expect(await read(`${question}\nA) x\nB) y\nRéponse : b`)).toMatchObject({
      format: 'Aiken',
      questions: [{ question, options: ['x', 'y'], answer: 'y' }],
    })
  })

  it.each([
    ['Q\nA) x\nB) y', /ANSWER/],
    ['Q\nA) x\nC) y\nD) z\nANSWER: C', /ne se suivent pas/],
    ['Q\nA) x\nB) y\nANSWER: C', /aucune proposition/],
    ['Q\nA) x\nB) y\nANSWER: A) y', /aucune proposition/],
    ['Q\nA) x\nB) y\nANSWER: A, B', /plusieurs/],
  ])('lists %j and keeps its neighbours', async (broken, reason) => {
    expect(await read(`${GOOD}${broken}\n${GOOD}`)).toMatchObject({
      questions: [{ answer: 'y' }, { answer: 'y' }],
      skipped: [{ where: 'ligne 5', reason: expect.stringMatching(reason) }],
    })
  })

  it('keeps a star that is text, and a question that starts like an explanation', async () => {
    const text = `${GOOD}Explication : quel type ?\nA) int*\nB) char\nRéponse : A`
    expect((await read(text)).questions[1]).toMatchObject({
      question: 'Explication : quel type ?',
      answer: 'int*',
    })
  })

  it('reads back what was written', async () => {
    const text = fc
      .string({ maxLength: 20 })
      // A pair of these marks may hold a formula.
      .filter((middle) => !/\$.*\$|\\[([]/.test(middle))
      .map((middle) => `M. ${middle}.`)
    const item = fc.record({
      question: text,
      text,
      count: fc.integer({ min: 2, max: 6 }),
      pick: fc.nat(),
    })
    await fc.assert(
      fc.asyncProperty(
        fc.array(item, { minLength: 1 }),
        fc.constantFrom(') ', '. ', ')'),
        fc.constantFrom('\n', '\r\n', '\n\n'),
        async (items, mark, lineBreak) => {
          const expected = items.map(({ question, text: end, count, pick }) => {
            const options = Array.from({ length: count }, (_, index) => `${index}${end}`)
            return { question, options, answer: options[pick % count]! }
          })
          const lines = expected.flatMap(({ question, options, answer }) => [
            question,
            ...options.map((option, index) => `${'ABCDEF'[index]}${mark}${option}`),
            `ANSWER: ${'ABCDEF'[options.indexOf(answer)]}`,
          ])
          expect(await read(lines.join(lineBreak))).toMatchObject({
            questions: expected,
            skipped: [],
          })
        },
      ),
      { seed: 14 },
    )
  })
})
