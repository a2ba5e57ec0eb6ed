import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildXlsx } from '../../platform/files/testing/build-xlsx.ts'
import { ENCODINGS } from '../../platform/files/testing/encodings.ts'
import { savingOfTable } from '../../platform/files/testing/saved-table.ts'
import { readQuestionFile } from './read-question-file.ts'

const HEADER = 'Question;A;B;C;Réponse'
const read = (...rows: string[]) => readQuestionFile(Buffer.from(rows.join('\n')))
const answers = async (...rows: string[]) =>
  (await read(...rows)).questions.map(({ answer }) => answer)

describe('a sheet of questions', () => {
  it('imports the good rows and lists the other with its place and reason', async () => {
    const file = await read(HEADER, 'Q1;x;y;z;A', 'Q2;x;y;z;A et C', '', 'Q3;x;y;z;z')
    expect(file.questions.map(({ where }) => where)).toEqual(['ligne 2', 'ligne 5'])
    expect(file.skipped).toEqual([
      { where: 'ligne 3', reason: 'Cette question a plusieurs bonnes réponses.' },
    ])
  })

  it('skips only the row that holds a control character', async () => {
    const rows = ['\0;x;y;z;A', '\x1b[0m;x;y;z;B', ';x;y;z;C']
    expect(await answers(HEADER, ...rows.map((row) => `Quelle lettre ?${row}`))).toEqual(['z'])
  })

  it('keeps a and à apart in Windows-1252', async () => {
    const bytes = ENCODINGS['Windows-1252']('Question;A;B;Réponse\nIl va __ l’école;a;à;à')
    expect((await readQuestionFile(bytes)).questions).toMatchObject([
      { options: ['a', 'à'], answer: 'à' },
    ])
  })

  it.each([
    'Énoncé;Réponse 1;Réponse 2;Réponse 3;Bonne réponse',
    'question;option_a;option_b;option_c;correct_answer',
    'QUESTION *;Choix A;Choix B;Choix C;Réponse correcte :',
    'questionText;option1;option2;option3;correctAnswer',
  ])('knows the header %s', async (header) => {
    expect(await answers(header, 'Q;x;y;z;y')).toEqual(['y'])
  })

  it.each(['Goma', 'goma', 'B', 'b)', '2', '2.0', 'Option B', 'B) Goma'])(
    'reads the key %s',
    async (key) => {
      expect(await answers(HEADER, `Q;Bukavu;Goma;Kindu;${key}`)).toEqual(['Goma'])
    },
  )

  it('follows labels, not the order of columns or of filled cells', async () => {
    expect(await answers('Réponse;C;A;B;Question', 'C;z;x;;Q', 'B;z;x;;Q')).toEqual(['z'])
  })

  it('reads the right answer apart from the wrong ones', async () => {
    const file = await read(
      'Question;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2',
      'Q;2;1;3',
    )
    expect(file.questions).toMatchObject([{ options: ['2', '1', '3'], answer: '2' }])
  })

  it.each([`"[""x"",""y, z""]"`, `"{x,""y, z""}"`, '"x|y, z"'])(
    'reads the list %s',
    async (list) => {
      const file = await read(
        'id,question,options,correct_answer,created_at',
        `7,Q,${list},x,2025-01-01`,
      )
      expect(file.questions).toMatchObject([{ options: ['x', 'y, z'], answer: 'x' }])
    },
  )

  it('skips a row shifted by an unquoted separator', async () => {
    const file = await read('Question,A,B,Réponse,Catégorie', 'Q,x,y,A,', 'Moitié de 3 ?,1,5,2,A,')
    expect(file.skipped).toMatchObject([
      { where: 'ligne 3', reason: expect.stringMatching(/guillemets/) },
    ])
  })

  it.each([
    ['Question;A;B;C', /ligne 1.*« Bonne réponse »/],
    ['Question;A;B;Réponse;Answer', /« Réponse » et « Answer »/],
    ['Question;Option 0;Option 1;Option 2;Réponse', /à partir de 1/],
    ['1;Q;x;y;z;t;B', /pas reconnu/],
  ])('refuses the first row %s', async (header, cause) => {
    await expect(read(header, 'Q;x;y;z;1')).rejects.toThrow(cause)
  })

  it('gives the same questions however it is saved', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'aàé’œ ,;"?'.split('')), maxLength: 12 })
    const row = fc.record({ text, right: fc.nat(2) })
    const style = fc.constantFrom('text', 'letter', 'number')
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 1 }),
        style,
        savingOfTable,
        async (rows, keys, save) => {
          const expected = rows.map(({ text: middle, right }) => {
            const options = ['x', 'y', 'z'].map((letter) => `${letter}${middle}.`)
            return { question: `Où ${middle}?`, options, answer: options[right]! }
          })
          const cells = expected.map(({ question, options, answer }) => {
            const right = options.indexOf(answer)
            return [
              question,
              ...options,
              { text: answer, letter: 'ABC'[right]!, number: `${right + 1}` }[keys],
            ]
          })
          expect(await readQuestionFile(save([HEADER.split(';'), ...cells]))).toMatchObject({
            questions: expected,
            skipped: [],
          })
        },
      ),
      { seed: 11, numRuns: 300 },
    )
  })
})

describe('a key that is one option’s text and another’s position', () => {
  const DOUBTFUL = '1 + 1 ?;2;3;4;2'

  it('is skipped when nothing settles it', async () => {
    expect(await read(HEADER, DOUBTFUL)).toMatchObject({
      questions: [],
      skipped: [{ reason: expect.stringMatching(/Bonne réponse \(texte\)/) }],
    })
    expect(await answers(HEADER, DOUBTFUL, 'Q;x;y;z;x', 'Q;x;y;z;3')).toEqual(['x', 'z'])
    expect(await answers(HEADER, 'Groupe ?;O;A;B;A')).toEqual([])
  })

  it('follows the header', async () => {
    expect(await answers(`${HEADER} (texte)`, DOUBTFUL)).toEqual(['2'])
    expect(await answers(`${HEADER} (numéro)`, DOUBTFUL)).toEqual(['3'])
  })

  it('follows the other rows', async () => {
    expect(await answers(HEADER, DOUBTFUL, 'Q;x;y;z;x')).toEqual(['2', 'x'])
    expect(await answers(HEADER, DOUBTFUL, 'Q;x;y;z;1')).toEqual(['3', 'x'])
  })

  it('takes no mistyped number for a position', async () => {
    expect(await answers(HEADER, 'Q;x;y;z;x', '1 + 2 ?;2;4;6;3')).toEqual(['x'])
  })

  it('is a position from 0 in a file that counts from 0', async () => {
    expect(await answers(HEADER, 'Q;x;y;z;0', 'Q;x;y;z;1', 'Q;1;0;5;0')).toEqual(['x', 'y', '1'])
  })

  it('is never imported wrong from a consistent file', async () => {
    const option = fc.constantFrom('1', '2', '3', '4', '12', 'A', 'B', 'C', 'Goma', 'Kindu')
    const row = fc.record({
      options: fc.uniqueArray(option, { minLength: 3, maxLength: 3 }),
      right: fc.nat(2),
    })
    const style = fc.constantFrom('text', 'letter', 'number')
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), style, async (rows, keys) => {
        const lines = rows.map(({ options, right }, index) =>
          [
            index,
            ...options,
            { text: options[right], letter: 'ABC'[right], number: right + 1 }[keys],
          ].join(';'),
        )
        for (const { question, answer } of (await read(HEADER, ...lines)).questions) {
          const { options, right } = rows[Number(question)]!
          expect(answer).toBe(options[right])
        }
      }),
      { seed: 12, numRuns: 2000 },
    )
  })
})

describe('a workbook', () => {
  it('is read as Kahoot’s', async () => {
    const options = [1, 2, 3, 4].map((slot) => `Answer ${slot} - max 75 characters`)
    const rows = [
      ['', 'Quiz template'],
      [
        '',
        'Question - max 120 characters',
        ...options,
        'Time limit (sec) – 5, 10, 20',
        'Correct answer(s) - choose at least one',
      ],
      [1, '1 + 2 ?', 2, 3, 4, '', 20, '2.0'],
      [2, 'Nombres pairs ?', 2, 3, 4, 5, 20, 1.3],
      [3],
    ]
    expect(await readQuestionFile(buildXlsx({ Sheet1: rows }))).toMatchObject({
      format: 'Kahoot',
      questions: [{ options: ['2', '3', '4'], answer: '3' }],
      skipped: [{ where: 'ligne 4', reason: expect.stringMatching(/plusieurs/) }],
    })
  })

  it('is read as Quizizz’s', async () => {
    const rows = [
      [
        'Question Text',
        'Question Type',
        'Option 1',
        'Option 2',
        'Correct Answer',
        'Image Link',
        'Answer explanation',
      ],
      [
        'Text of the question\n(required)',
        'Question Type',
        'Text for option 1',
        'Text for option 2',
      ],
      ['Q1', 'Multiple Choice', 2, 1, 2, '', 'Parce que.'],
      ['Q2', 'Fill-in-the-Blank', 'x', 'y', 1],
      ['Q3', 'Multiple Choice', 'x', 'y', 1, 'carte.png'],
    ]
    expect(await readQuestionFile(buildXlsx({ Quiz: rows }))).toMatchObject({
      format: 'Quizizz',
      questions: [{ answer: '1', explanation: 'Parce que.' }],
      skipped: [{ where: 'ligne 4' }, { where: 'ligne 5' }],
    })
  })

  it('is read sheet by sheet, without the fractions that Excel made dates', async () => {
    const header = ['Question', 'A', 'B', 'Réponse']
    const bytes = buildXlsx({
      Notice: [['À remplir']],
      Maths: [
        header,
        ['Q1', { value: 0.25, format: '0%' }, 1.5, 'A'],
        ['Q2', { value: 45_689, format: 'd-mmm' }, 2, 'A'],
      ],
    })
    expect(await readQuestionFile(bytes)).toMatchObject({
      questions: [{ where: 'feuille « Maths », ligne 2', options: ['25 %', '1,5'] }],
      skipped: [{ where: 'feuille « Maths », ligne 3' }, { where: 'feuille « Notice »' }],
    })
  })
})

describe('an OpenQuizzDB CSV', () => {
  it('gives its French rows, with the first option as the key', async () => {
    const file = await read(
      '1;fr;Combien ?;2;1;3;4;Débutant;Un mot; un autre.;https://example.org/a',
      '1;en;How many?;2;1;3;4;Beginner;;',
      '2;fr;Qui ; quoi ?;w;x;y;z;Expert;;',
    )
    expect(file).toMatchObject({
      questions: [{ question: 'Combien ?', answer: '2', explanation: 'Un mot ; un autre.' }],
      skipped: [{ where: 'ligne 3' }, { where: '1 ligne' }],
    })
  })
})
