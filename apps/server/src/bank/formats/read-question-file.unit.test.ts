import { isAppError } from '@champion/shared/errors'
import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MAX_QUESTIONS_PER_FILE } from './file-item.ts'
import { readQuestionFile } from './read-question-file.ts'

const read = (text: string) => readQuestionFile(Buffer.from(text))

describe('readQuestionFile', () => {
  it.each([
    [' \n', /vide/],
    ['[]', /aucune question/],
    ['Question;A;B;Réponse', /aucune question/],
    ['Chers élèves, bonjour.', /pas reconnu/],
  ])('refuses %j', async (text, cause) => {
    await expect(read(text)).rejects.toMatchObject({
      code: 'FILE_UNREADABLE',
      message: expect.stringMatching(cause),
    })
  })

  it.each([
    ['DOS', 'Question;A;B;R\x82ponse\nQuel lac ?;Albert;Kivu;B'],
    ['Macintosh', 'Question;A;B;R\x8eponse\nQuel lac ?;Albert;Kivu;B'],
    ['mixed', 'Question;A;B;R\xc3\xa9ponse\nQuel lac ?;\xc9douard;Kivu;B'],
  ])('refuses a header in a %s encoding, and says so', async (_, text) => {
    await expect(readQuestionFile(Buffer.from(text, 'latin1'))).rejects.toThrow(
      /deux encodages.*DOS.*Macintosh/,
    )
  })

  it('lists the rows whose accents a second encoding has garbled', async () => {
    const windows = Buffer.from('Question;A;B;Réponse\nQuel lac ?;Édouard;Kivu;A\n', 'latin1')
    const file = Buffer.concat([windows, Buffer.from('Quel château ?;Blois;Amboise;A')])
    expect(await readQuestionFile(file)).toMatchObject({
      questions: [{ answer: 'Édouard' }],
      skipped: [{ where: 'ligne 3', reason: expect.stringContaining('deux encodages') }],
    })
  })

  it('refuses a file past the size limit', async () => {
    await expect(readQuestionFile(new Uint8Array(MAX_QUESTION_FILE_BYTES + 1))).rejects.toThrow(
      /20 Mo/,
    )
  })

  it.each([
    ['Question;A;B;Réponse\n', 'Q;x;y;A\n'],
    ['', 'Q{T}\n\n'],
  ])('reads the most questions allowed, and refuses one more', async (header, item) => {
    const full = header + item.repeat(MAX_QUESTIONS_PER_FILE)
    expect((await read(full)).questions).toHaveLength(MAX_QUESTIONS_PER_FILE)
    await expect(read(full + item)).rejects.toThrow(/50 000/)
  })

  it('answers any jumble with playable questions or a refusal', async () => {
    const piece = fc.constantFrom(
      'Question;A;B;Réponse\n',
      'Q;x;y;',
      'A) x\n',
      'B) y\n',
      'ANSWER: B\n',
      '{=x ~y}',
      ...'{}[]"=~;\n\\1Aé'.split(''),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
        const playable = await read(pieces.join('')).then(
          ({ questions }) => questions.every(({ options, answer }) => options.includes(answer)),
          isAppError,
        )
        expect(playable).toBe(true)
      }),
      { seed: 16, numRuns: 1000 },
    )
  })
})
