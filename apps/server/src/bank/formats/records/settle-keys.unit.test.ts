import { describe, expect, it } from 'vitest'
import { buildXlsx } from '../../../platform/files/testing/build-xlsx.ts'
import { answersIn, readFile } from '../testing/outcomes.ts'

const rowsOf = (keyHeader: string, keys: string) => [
  ['Question', 'A', 'B', 'C', 'D', keyHeader],
  ...Array.from(keys, (key) => ['Quel lac ?', 'Albert', 'Kivu', 'Moero', 'Tumba', key]),
]
const sheet = (keyHeader: string, keys: string) =>
  rowsOf(keyHeader, keys)
    .map((row) => row.join(';'))
    .join('\n')

describe('numbered keys', () => {
  it.each([
    'Bonne réponse (0-3)',
    'Réponse (0 à 3)',
    'Réponse [0..3]',
    'Correct answer (0-based)',
    'correct_index (zero-based)',
    'Bonne réponse (0 = A)',
    'Réponse (A=0, B=1)',
    'Réponse (à partir de 0)',
  ])('count from 0 under %j', async (header) => {
    expect(await answersIn(sheet(header, '12'))).toEqual(['Kivu', 'Moero'])
  })

  it.each(['Bonne réponse', 'Bonne réponse (index)', 'Réponse (1-4)', 'Réponse (numéro)'])(
    'count from 1 under %j',
    async (header) => {
      expect(await answersIn(sheet(header, '12'))).toEqual(['Albert', 'Kivu'])
    },
  )

  it('count from 0 in the whole file once one of them is 0, even on another sheet', async () => {
    const workbook = buildXlsx({ Un: rowsOf('Réponse', '12'), Deux: rowsOf('Réponse', '0') })
    expect(await answersIn(workbook)).toEqual(['Kivu', 'Moero', 'Albert'])
  })

  it.each([
    ['a 0 and a last number', sheet('Réponse', '104')],
    ['a last number under (0-3)', sheet('Réponse (0-3)', '14')],
    ['a 0 under (1-4)', sheet('Réponse (1-4)', '10')],
    ['a column named only as an index', sheet('correctIndex', '12')],
    [
      'a list of options',
      '[{"question":"Quel lac ?","options":["Albert","Kivu","Moero"],"answer":1}]',
    ],
  ])('are asked about with %s', async (_, file) => {
    expect(await readFile(file)).toMatchObject({
      questions: [],
      keyQuestion: {
        chosen: null,
        example: { question: 'Quel lac ?', key: '1' },
        readings: [
          { keys: 'from-1', answer: 'Albert' },
          { keys: 'from-0', answer: 'Kivu' },
        ],
      },
    })
    expect((await answersIn(file, 'from-0'))[0]).toBe('Kivu')
    expect((await answersIn(file, 'from-1'))[0]).toBe('Albert')
  })

  it('come with a warning when many never reach the last option', async () => {
    expect((await readFile(sheet('Réponse', '12312312'))).warnings).toMatchObject([
      { reason: expect.stringContaining('à partir de 0') },
    ])
  })
})

describe('a key that is a text and a position', () => {
  it.each([
    ['2;3;4;2', { text: '2', 'from-1': '3', 'from-0': '4' }],
    ['C;A;B;B', { text: 'B', letter: 'A' }],
  ])('in %s is shown under each reading', async (cells, answers) => {
    const file = `Question;A;B;C;Réponse\nLequel ?;${cells}`
    const readings = (await readFile(file)).keyQuestion!.readings

    expect(Object.fromEntries(readings.map(({ keys, answer }) => [keys, answer]))).toEqual(answers)
    for (const { keys, answer } of readings) expect(await answersIn(file, keys)).toEqual([answer])
  })
})

describe('keys that are nearly all the same', () => {
  it.each([
    ['BBBBBBBBBA', [expect.stringContaining('la 2e proposition dans 9 questions sur 10')]],
    ['BBBBBBBACD', []],
    ['BB', []],
  ])('%s', async (keys, reasons) => {
    const { warnings } = await readFile(sheet('Réponse', keys))
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons)
  })
})
