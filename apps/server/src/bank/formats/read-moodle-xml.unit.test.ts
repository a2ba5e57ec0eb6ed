import { describe, expect, it } from 'vitest'
import { readFile } from './testing/outcomes.ts'

const html = (text: string) => `<text><![CDATA[${text}]]></text>`
const quiz = (...items: string[]) => `<?xml version="1.0"?>\n<quiz>\n${items.join('\n')}\n</quiz>`

function item(type: string, text: string, answers: Record<string, number>, more = '') {
  const options = Object.entries(answers).map(
    ([option, share]) =>
      `<answer fraction="${share}">${html(option)}<feedback>${html('Vu.')}</feedback></answer>`,
  )
  return `<question type="${type}"><questiontext format="html">${html(text)}</questiontext>${options.join('')}${more}</question>`
}

describe('a Moodle XML file', () => {
  it('gives its categories, its HTML as text, and its true/false items', async () => {
    const feedback = `<generalfeedback format="html">${html('<p>Deux H.</p>')}</generalfeedback>`
    const file = quiz(
      `<question type="category"><category>${html('$course$/top/Chimie')}</category></question>`,
      item('multichoice', '<p>L&#39;eau ?</p>', { CO: -33.3, 'H<sub>2</sub>O': 100 }, feedback),
      item('truefalse', 'Le fer flotte.', { true: 0, false: 100 }),
    )

    expect((await readFile(file)).questions).toMatchObject([
      { question: "L'eau ?", answer: 'H₂O', category: 'Chimie', explanation: 'Deux H.' },
      { options: ['Vrai', 'Faux'], answer: 'Faux', category: 'Chimie' },
    ])
  })

  it.each([
    [item('multichoice', 'Lesquels ?', { x: 50, y: 50, z: 0 }), /plusieurs/],
    [item('multichoice', 'Lequel ?', { x: 0, y: 0 }), /pas indiquée/],
    [item('multichoice', '<img src="@@PLUGINFILE@@/a.png">', { x: 100, y: 0 }), /image/],
    [item('shortanswer', 'Lequel ?', { x: 100, y: 0 }), /shortanswer/],
  ])('lists %s', async (broken, reason) => {
    expect(await readFile(quiz(broken))).toMatchObject({
      questions: [],
      skipped: [{ where: 'ligne 3', reason: expect.stringMatching(reason) }],
    })
  })

  it.each([
    [quiz('<question type="essay">'), /mal formé.*ligne 4/],
    [`<!DOCTYPE quiz [<!ENTITY a "b">]>\n<quiz>&a;</quiz>`, /mal formé.*ligne 2/],
    ['<?xml version="1.0"?><notes/>', /pas un export/],
  ])('refuses %j', async (text, cause) => {
    await expect(readFile(text)).rejects.toThrow(cause)
  })
})
