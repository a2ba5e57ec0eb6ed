import { describe, expect, it } from 'vitest'
import {
  buildDocx,
  listed,
  paragraph,
  run,
  table,
} from '../../../platform/files/testing/build-docx.ts'
import { answersIn, readFile } from '../testing/outcomes.ts'

const LAKE = {
  question: 'Quel lac borde Goma ?',
  options: ['Albert', 'Kivu', 'Moero'],
  answer: 'Kivu',
}
const UNMARKED = '1. Quel lac borde Goma ?\na) Albert\nb) Kivu\nc) Moero'
const TWO = `${UNMARKED}\n\n2. Quel fleuve ?\na) Congo\nb) Nil\n`

describe('a typed test', () => {
  it.each([
    'Q1 : Quel lac borde Goma ?\nA. Albert\nB. Kivu (bonne réponse)\nC. Moero',
    '1) Quel lac borde Goma ?\n\nA - Albert\n\nB - Kivu ✅\n\nC - Moero',
    '1. Quel lac borde Goma ? a) Albert b) Kivu* c) Moero',
    '1. Quel lac borde Goma ?\na) Albert\tb) Kivu\tc) Moero\nR : B',
    '## Quel lac borde Goma ?\n- [ ] Albert\n- [x] Kivu\n- [ ] Moero',
    '**1. Quel lac borde Goma ?**\n* a) Albert\n* b) **Kivu**\n* c) Moero',
    '1. Quel lac borde Goma ?\na) Albert\nb) *Kivu*\nc) Moero',
    `Institut de Goma\nInterrogation de géographie\n\n${UNMARKED}\nBonne réponse : Kivu`,
    `${UNMARKED}\n> **Réponse :** b) Kivu`,
    `${UNMARKED}\nLa bonne réponse est B.`,
    `${UNMARKED}\n<details><summary>Voir</summary>\n\nRéponse : b\n</details>`,
  ])('reads %j', async (text) => {
    expect(await readFile(text)).toMatchObject({ questions: [LAKE], skipped: [] })
  })

  it.each([
    'Corrigé : 1-b, 2-a',
    'CORRIGÉ\n2. A\n1. B',
    '## Réponses\n1) b) Kivu\n2) Congo',
    'Clé de correction\n| 1 | 2 |\n|---|---|\n| B | A |',
  ])('takes its keys from %j', async (sheet) => {
    expect(await answersIn(`${TWO}\n${sheet}`)).toEqual(['Kivu', 'Congo'])
  })

  it.each([
    ['I. Géographie', 'II. Sciences'],
    ['Partie 1', 'Partie 2'],
    ['Matière : Géographie', 'Matière : Sciences'],
  ])('takes the keys of the parts %j and %j only in their order', async (first, second) => {
    const test = `${first}\n1) Gabon ?\na. Libreville\nb. Oyem\n2) Ghana ?\na. Kumasi\nb. Accra\n${second}\n1) Fer ?\na. Ir\nb. Fe\n2) Or ?\na. Au\nb. Ag\nCorrigé`
    const [firstKeys, secondKeys] = [`${first}\n1. a\n2. b`, `${second}\n1. b\n2. a`]

    expect(await answersIn(`${test}\n${firstKeys}\n${secondKeys}`)).toEqual([
      'Libreville',
      'Accra',
      'Fe',
      'Au',
    ])
    const swapped = await readFile(`${test}\n${secondKeys}\n${firstKeys}`)
    expect(swapped.questions).toEqual([])
    expect(swapped.skipped[0]?.reason).toMatch(/du corrigé/)
  })

  it('keeps its subject and explanations', async () => {
    const text = `Matière : Géographie\n${UNMARKED}\nRéponse : b\nExplication : Sur sa rive nord.`
    expect((await readFile(text)).questions).toMatchObject([
      { ...LAKE, category: 'Géographie', explanation: 'Sur sa rive nord.' },
    ])
  })

  it.each([
    [UNMARKED, /pas indiquée/],
    [`${UNMARKED} *\nRéponse : b`, /se contredisent/],
    [`${UNMARKED} ✓\n\nCorrigé\n1. b`, /se contredisent/],
    [`${UNMARKED}\nRéponse : a) Kivu`, /aucune proposition/],
    [`${UNMARKED}\nRéponse : a et b`, /plusieurs/],
    [`${UNMARKED}\nRéponse : 2`, /Écrivez sa lettre/],
    ['1. Quel lac ?\n*a) Albert\n*b) Kivu\nc) Moero', /plusieurs/],
    [`${TWO}\nCorrigé : 2-b, 3-a`, /numéros du corrigé/],
    [`${UNMARKED}\n2. Pourquoi ?\n3. Où ?\na) x\nb) y\nCorrigé : 1-b, 2-a`, /numéros du corrigé/],
    ['1. Quel lac ? ![carte](lac.png)\na) Albert\nb) Kivu *', /image/],
  ])('guesses no key in %j', async (text, reason) => {
    const { questions, skipped } = await readFile(text)
    expect(questions).toEqual([])
    expect(skipped[0]).toEqual({ where: 'ligne 1', reason: expect.stringMatching(reason) })
  })
})

describe('a Word document', () => {
  const lake = (kivu: string, question = run(LAKE.question)) => [
    listed(0, question),
    listed(1, run('Albert')),
    listed(1, kivu),
    listed(1, run('Moero')),
  ]

  it.each([
    ['bold, cut in two runs', run('Ki', '<w:b/>') + run('vu', '<w:b/>')],
    ['a bold style', run('Kivu', '<w:rStyle w:val="Strong"/>')],
    ['underlining', run('Kivu', '<w:u w:val="single"/>')],
    ['highlighting', run('Kivu', '<w:highlight w:val="yellow"/>')],
    ['a Wingdings tick', `${run('Kivu ')}<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>`],
    ['a star, beside a tracked deletion', `<w:del>${run('Tumba')}</w:del>${run('Kivu *')}`],
  ])('marks its key with %s', async (_, kivu) => {
    expect(await readFile(buildDocx(lake(kivu)))).toMatchObject({
      format: 'Document Word',
      questions: [LAKE],
    })
  })

  it('follows its automatic numbers to a table of keys', async () => {
    const keys = table([
      ['1', 'B'],
      ['2', 'C'],
    ])
    const blocks = [...lake(run('Kivu')), ...lake(run('Kivu')), paragraph(run('Corrigé')), keys]
    expect(await answersIn(buildDocx(blocks))).toEqual(['Kivu', 'Moero'])
  })

  it.each([
    [run('10') + run('2', '<w:vertAlign w:val="superscript"/>'), '10²'],
    [
      '<m:oMath><m:f><m:num><m:r><m:t>x+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>',
      '(x+1)/2',
    ],
  ])('keeps the meaning of exponents and fractions', async (option, answer) => {
    expect(await answersIn(buildDocx(lake(option + run(' ✓'))))).toEqual([answer])
  })

  it.each([
    [lake(run('Kivu', '<w:b w:val="0"/>')), /pas indiquée/],
    [lake(run('Kivu *'), `${run('Quel lac ?')}<w:r><w:drawing/></w:r>`), /image/],
  ])('lists a question that it cannot give', async (blocks, reason) => {
    expect(await readFile(buildDocx(blocks))).toMatchObject({
      questions: [],
      skipped: [{ reason: expect.stringMatching(reason) }],
    })
  })
})
