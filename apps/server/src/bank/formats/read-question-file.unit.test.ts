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
