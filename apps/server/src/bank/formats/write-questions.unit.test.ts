import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { checkDraft } from './question-draft.ts'
import { readQuestionFile } from './read-question-file.ts'
import { questionsToCsv, questionsToJson, questionTemplateCsv } from './write-questions.ts'

const text = fc.oneof(
  fc.constantFrom(
    '0',
    '1',
    '2',
    '3',
    '2.0',
    'A',
    'B',
    'b',
    '1,3',
    'A) x',
    '&amp;',
    'question',
    'sep=,',
    '{=a ~b}',
  ),
  fc.string({ unit: fc.constantFrom(...`=+-@'";,\t\n\\ a1`.split('')), minLength: 1 }),
  fc.string({ unit: 'grapheme', minLength: 1 }),
)
const drafts = fc
  .array(
    fc.record({
      question: text,
      options: fc.uniqueArray(text, { minLength: 2, maxLength: 6 }),
      pick: fc.nat(),
      category: fc.option(text),
      explanation: fc.option(text),
      pool: fc.constantFrom('prize', 'contest', 'practice', null),
    }),
  )
  .map((rows) =>
    rows
      .map((row) => checkDraft({ ...row, answer: row.options[row.pick % row.options.length]! }))
      .flatMap((checked) => (checked.ok ? [checked.draft] : [])),
  )
  .filter((rows) => rows.length > 0)

describe('exports', () => {
  it.each([
    ['CSV', questionsToCsv],
    ['JSON', questionsToJson],
  ])('import back unchanged from %s', async (_, write) => {
    await fc.assert(
      fc.asyncProperty(drafts, async (rows) => {
        expect(await readQuestionFile(Buffer.from(write(rows)))).toMatchObject({
          questions: rows,
          skipped: [],
        })
      }),
      { seed: 17, numRuns: 500 },
    )
  })

  it('include a template that imports', async () => {
    const { questions } = await readQuestionFile(Buffer.from(questionTemplateCsv()))
    expect(questions.map(({ answer }) => answer)).toEqual(['Goma', '56'])
  })
})
