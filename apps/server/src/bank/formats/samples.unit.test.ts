import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { answersIn, readFile } from './testing/outcomes.ts'

const sample = (name: string) => readFileSync(new URL(`testing/samples/${name}`, import.meta.url))

describe('a file in the shape of a real one', () => {
  it.each([
    ['cle-0-3-sans-zero.csv', ['Le Congo', "L'oxygène", 'Lubumbashi']],
    ['cle-numero-depuis-zero.csv', ['Kinshasa', 'Le Congo', 'Lubumbashi']],
    ['cle-depuis-zero-cinq-options.json', ['Kinshasa', 'Le Congo', 'Kivu']],
    ['gift-tilde-egal.gift', ['Le lac Kivu', 'sont']],
    ['oqdb-difficulte-fraction.json', ['Kivu']],
    ['oqdb-saut-de-ligne.json', ['Kivu']],
    ['texte-reponse-correcte.txt', ['Le lac Kivu', 'Le Congo']],
    ['texte-markdown.md', ['Le lac Kivu']],
    ['json-correct-options.json', ['Kivu']],
    ['json-texte-reponses.json', ['Kivu']],
  ])('%s gives its keys, with nothing to check', async (name, answers) => {
    expect(await readFile(sample(name))).toMatchObject({
      questions: answers.map((answer) => ({ answer })),
      skipped: [],
      warnings: [],
      keyQuestion: undefined,
    })
  })

  it.each([
    [
      'gift-explication-longue.gift',
      {
        questions: [{ answer: 'Kivu', explanation: null }],
        warnings: [{ where: 'ligne 1', reason: expect.stringContaining('sans son explication') }],
      },
    ],
    [
      'gift-html-non-declare.gift',
      { questions: [{ question: "Quelle est la formule de l'eau ?", answer: 'H₂O' }] },
    ],
    [
      'oqdb-theme-long.json',
      {
        questions: [{ answer: 'Kivu', category: 'Les lacs du Congo' }],
        warnings: [{ reason: expect.stringContaining('La catégorie dépasse 80') }],
      },
    ],
    [
      'moodle.xml',
      {
        format: 'Moodle XML',
        questions: [{ answer: 'Kivu' }],
        skipped: [{ where: 'ligne 10', reason: expect.stringContaining('calculated') }],
      },
    ],
    [
      'options-lettre-collee.json',
      { questions: [{ options: ['Albert', 'Kivu', 'Moero'], answer: 'Kivu', keepOrder: false }] },
    ],
    [
      'options-object-object.csv',
      { questions: [], skipped: [{ reason: expect.stringMatching(/\[object Object].*exporté/) }] },
    ],
  ])('%s', async (name, expected) => {
    expect(await readFile(sample(name))).toMatchObject(expected)
  })

  const LAKES = ['Albert', 'Kivu', 'Moero']
  const json = (fields: object) => JSON.stringify([{ question: 'Quel lac ?', ...fields }])

  it.each([
    json({ options: ['A-Albert', 'B-Kivu', 'C-Moero'], answer: 'B' }),
    json({ options: ['(a) Albert', '(b) Kivu'], answer: '(b) Kivu' }),
    json({ choices: LAKES, correctAnswers: ['Kivu'] }),
    json({ options: LAKES.map((text) => ({ text, isCorrect: text === 'Kivu' })) }),
    JSON.stringify([{ énoncé: 'Quel lac ?', réponses: LAKES, bonne_réponse: 'Kivu' }]),
    '[{"question": "Quel\nlac ?", "note": 4/5,\n"options": ["Albert", "Kivu",], "answer": "Kivu"}]',
    'Quel lac ? {~Albert ~=Kivu#Bravo ~Moero}',
    '<p>Quel&nbsp;lac ?</p> {~<i>Albert</i> =<span lang\\="fr">Kivu</span>}',
  ])('%s gives Kivu', async (text) => {
    expect(await answersIn(text)).toEqual(['Kivu'])
  })

  it('keeps a GIFT option that is only a tag', async () => {
    expect(await answersIn('Pour aller à la ligne ? {=<br> ~<hr>}')).toEqual(['<br>'])
  })

  it('skips a list of several right answers', async () => {
    expect(await readFile(json({ choices: LAKES, correct_options: LAKES.slice(1) }))).toMatchObject(
      {
        questions: [],
        skipped: [{ reason: expect.stringContaining('plusieurs') }],
      },
    )
  })
})
