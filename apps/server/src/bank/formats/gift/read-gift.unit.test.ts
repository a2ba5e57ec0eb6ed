import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readQuestionFile } from '../read-question-file.ts'

const read = (text: string) => readQuestionFile(Buffer.from(text))

describe('a GIFT file', () => {
  it.each([
    [
      '\ufeff// note\n::T::Complétez : qui ?{~x#non =y#oui ####Parce que.}',
      {
        question: 'Complétez : qui ?',
        options: ['x', 'y'],
        answer: 'y',
        explanation: 'Parce que.',
      },
    ],
    [
      '$CATEGORY: $course$/top/Sciences\n\nQ{~%100%x ~%-50%y}',
      { answer: 'x', category: 'Sciences' },
    ],
    ['Le Congo est un fleuve.{T}', { options: ['Vrai', 'Faux'], answer: 'Vrai' }],
    ['Goma est au {=Nord ~Sud}-Kivu.', { question: 'Goma est au _____-Kivu.' }],
    [
      '[html]<p>10<sup>2</sup> &gt; ?</p>{=H<sub>2</sub>O ~<b>y</b>}',
      { question: '10² > ?', options: ['H₂O', 'y'] },
    ],
    ['Q {\n\n~x = 1\n\n=x = 2\n\n}', { options: ['x = 1', 'x = 2'], answer: 'x = 2' }],
  ])('reads %j', async (text, question) => {
    expect(await read(text)).toMatchObject({
      format: 'Moodle GIFT',
      questions: [question],
      skipped: [],
    })
  })

  it.each([
    ['Q{}', /libre/],
    ['Q{=x =y}', /libre/],
    ['Q{#3:1}', /nombre/],
    ['Q{=a -> b =c -> d}', /appariement/],
    ['Q{~%50%x ~%50%y ~z}', /plusieurs/],
    ['Q{~x ~y}', /pas indiquée/],
    ['Q{~E=mc2 ~y}', /« = »/],
    ['Q{=x ~y', /accolade/],
    ['[html]<img src="a.png">{=x ~y}', /image/],
  ])('lists %s and keeps its neighbours', async (broken, reason) => {
    expect(await read(`A{T}\n\n${broken}\n\nB{F}`)).toMatchObject({
      questions: [{ answer: 'Vrai' }, { answer: 'Faux' }],
      skipped: [{ where: 'ligne 3', reason: expect.stringMatching(reason) }],
    })
  })

  it('reads back any escaped text', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'\\:#={}~n é/%\n'.split('')) })
      .map((middle) => `x${middle}.`)
    const item = fc.record({ question: text, end: text, right: fc.nat(2) })
    const escape = (raw: string) => raw.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n')
    await fc.assert(
      fc.asyncProperty(
        fc.array(item, { minLength: 1 }),
        fc.constantFrom('', ' ', '\n', '\r\n\t'),
        async (items, gap) => {
          const expected = items.map(({ question, end, right }) => {
            const options = ['p', 'q', 'r'].map((start) => start + end)
            return { question, options, answer: options[right] }
          })
          const blocks = expected.map(({ question, options, answer }) => {
            const marked = options.map((option) => (option === answer ? '=' : '~') + escape(option))
            return `${escape(question)}{${gap}${marked.join(gap)}${gap}}`
          })
          expect(await read(blocks.join('\n\n'))).toMatchObject({
            questions: expected,
            skipped: [],
          })
        },
      ),
      { seed: 15, numRuns: 300 },
    )
  })
})
