import { expect, test } from 'vitest'
import {
  DRAWING,
  INTEGRAL,
  paragraph,
  PNG,
  richDocx,
  run,
} from '../../platform/files/testing/rich-docx.ts'
import { PASSAGE_JOINED } from './file-item.ts'
import { NEEDS_MEDIA } from './question-draft.ts'
import { readQuestionFile } from './read-question-file.ts'

const STORY = 'Le fleuve traverse la ville et nourrit ses habitants depuis toujours. '
  .repeat(3)
  .trim()

const read = (file: string | Uint8Array) =>
  readQuestionFile(typeof file === 'string' ? Buffer.from(file) : file)
const sources = ({ rich }: { rich?: { markup?: string[][] } }) =>
  rich?.markup?.map(([, source]) => source)

test('Moodle XML brings formulas, a picture and the description that its questions are about', async () => {
  const html = (text: string) => `<text><![CDATA[${text}]]></text>`
  const { questions, skipped } = await read(String.raw`<quiz>
    <question type="description"><questiontext format="html">${html(`<p>${STORY} Un <u>mot</u>.</p>`)}</questiontext></question>
    <question type="multichoice"><questiontext format="html">${html(String.raw`<p>Si \(a &lt; b\), que vaut $$x^2$$ ?</p><img src="@@PLUGINFILE@@/ma%20figure.png" alt="Un point">`)}
      <file name="ma figure.png" encoding="base64">${PNG}</file></questiontext>
      <answer fraction="100">${html(String.raw`\(\frac{1}{4}\)`)}</answer><answer fraction="0">${html('5 $')}</answer></question>
    <question type="multichoice"><questiontext format="html">${html('Et ici ? <img src="https://example.test/a.png">')}</questiontext>
      <answer fraction="100">${html('A')}</answer><answer fraction="0">${html('B')}</answer></question></quiz>`)

  expect(questions).toMatchObject([
    {
      options: ['1/4', '5 $'],
      answer: '1/4',
      rich: {
        passage: String.raw`${STORY} Un \souligne{mot}.`,
        picture: { description: 'Un point', src: expect.stringContaining(PNG) },
      },
    },
  ])
  expect(questions[0]!.question).toBe('Si a < b, que vaut x² ?\n[Image : Un point]')
  expect(skipped).toMatchObject([{ reason: NEEDS_MEDIA }])
})

test.each([
  String.raw`Que vaut \(\frac{a}{b} \neq 1\) ? {=\(x = 2\) ~\(x = 3\)}`,
  String.raw`Que vaut \(\frac\{a\}\{b\} \neq 1\) ? {=\(x \= 2\) ~\(x \= 3\)}`,
  String.raw`Que vaut \\(\\frac\{a\}\{b\} \\neq 1\\) ? {=\\(x \= 2\\) ~\\(x \= 3\\)}`,
  String.raw`Que vaut $$\frac\{a\}\{b\} \neq 1$$ ? {=$$x \= 2$$ ~$$x \= 3$$}`,
])('GIFT reads a formula however it is escaped: %s', async (gift) => {
  expect((await read(gift)).questions).toMatchObject([
    { question: 'Que vaut a/b ≠ 1 ?', options: ['x = 2', 'x = 3'], answer: 'x = 2' },
  ])
})

test('Markdown brings formulas, a picture and a text for the questions that it names', async () => {
  const { questions, skipped } = await read(String.raw`# Devoir

Texte (questions 1 à 2) :

${STORY}
Il <u>coule</u> vers la mer.

1. Dans « il <u>coule</u> », le mot souligné est :
a) un verbe *
b) un nom

2. Que vaut $f(a) + g( b) * 2$ ?

![Une courbe](data:image/png;base64,${PNG})

a) $\frac{1}{2}$
b) $\ce{CO2}$
Réponse : b

3. Calculez
$$
\sqrt{2}
$$
a) **1,41**
b) 2`)

  expect(skipped).toEqual([])
  const passage = `${STORY}\nIl \\souligne{coule} vers la mer.`
  expect(questions.map(({ rich }) => rich?.passage)).toEqual([passage, passage, undefined])
  expect(questions.map(({ answer }) => answer)).toEqual(['un verbe', 'CO₂', '1,41'])
  expect(sources(questions[0]!)).toEqual([
    String.raw`Dans « il \souligne{coule} », le mot souligné est :`,
  ])
  expect(sources(questions[1]!)).toContain(String.raw`Que vaut \(f(a) + g( b) * 2\) ?`)
  expect(questions[1]!.rich!.picture!.description).toBe('Une courbe')
  expect(questions[2]!.question).toBe('Calculez\n√2')
})

test.each([
  'Un sac coûte 5$ et un livre 10$. Combien ?',
  'Entre $5 et $10, ou $5-$10 ?',
  'Il paie 250 $ puis x = 30 $ de plus ?',
  'Que désigne $A$1 dans un tableur, et $a=$b en PHP ?',
  'Que fait <u>ceci</u> en HTML, pour 3 US$ + 2 US$ ?',
])('stays plain text: %s', async (question) => {
  const [only] = (await read(`1. ${question}\na) 15 $ *\nb) $20`)).questions
  expect([only!.question, only!.options, only!.rich]).toEqual([
    question,
    ['15 $', '$20'],
    undefined,
  ])
})

test('a question in Moodle’s HTML keeps its underline, and its plain text', async () => {
  const [only] = (await read('[html]Nature de <u>vite</u> ? {=adverbe ~nom}')).questions
  expect([only!.question, sources(only!)]).toEqual([
    'Nature de vite ?',
    ['Nature de \\souligne{vite} ?'],
  ])
})

test('a one-sentence passage is kept, and an editor is told when its questions are a guess', async () => {
  const { questions, warnings } = await read(
    '## Texte\n\nIl <u>court</u>.\n\n1. Que vaut $3/4$ ?\na) Un *\nb) Deux',
  )
  expect(questions).toMatchObject([
    { question: 'Que vaut 3/4 ?', rich: { passage: 'Il \\souligne{court}.' } },
  ])
  expect(warnings).toMatchObject([{ reason: PASSAGE_JOINED }])
})

test('an unreadable formula costs a warning, not the question', async () => {
  const { questions, warnings } = await read(
    String.raw`1. Que vaut \(\inconnu{x}\) si \(x^2\) ?` + '\na) Un *\nb) Deux',
  )
  expect(questions[0]!.question).toBe(String.raw`Que vaut \(\inconnu{x}\) si x² ?`)
  expect(warnings[0]!.reason).toContain('illisible')
})

test('Word brings its equations, its picture and its underlined words', async () => {
  const { questions, skipped } = await read(
    richDocx([
      paragraph(run('Texte :')),
      paragraph(run(`${STORY} Un `) + run('mot', '<w:u w:val="single"/>')),
      paragraph(run('1. Que vaut ') + INTEGRAL + run(' ?')),
      paragraph(DRAWING),
      paragraph(run('a) Un demi *')),
      paragraph(run('b) Deux')),
    ]),
  )
  expect(skipped).toEqual([])
  expect(questions).toMatchObject([
    {
      question: 'Que vaut ∫₀¹ x ?\n[Image : Une courbe]',
      rich: {
        passage: String.raw`${STORY} Un \souligne{mot}`,
        picture: { src: expect.stringMatching(/^data:/) },
      },
    },
  ])
})
