import { expect, type Page } from '@playwright/test'
import { button, expectAccessible, expectText, fill, link, openAs } from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

const test = testOnOwnSite()

const card = (page: Page, name: string) => page.getByRole('region', { name })

function dropJson(page: Page, questions: object[]) {
  const buffer = Buffer.from(JSON.stringify(questions))
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'questions.json', mimeType: 'application/json', buffer })
}

test('a file that may count from 0 or 1 is imported only as the admin reads it', async ({
  page,
  site,
}) => {
  const options = ['Albert', 'Kivu', 'Moero']
  await openAs(page, await site.signIn(ADMIN), '/admin/questions/import')
  await dropJson(page, [{ question: 'Zébulon nage à Goma : dans quel lac ?', options, answer: 1 }])

  await expect(card(page, 'à partir de 1')).toContainText(/Bonne réponse\s: Albert/)
  await expect(card(page, 'à partir de 0')).toContainText(/Bonne réponse\s: Kivu/)
  await expect(button(page, /^Importer \d/)).toHaveCount(0)
  await expectAccessible(page)
  await card(page, 'à partir de 0').getByRole('button').click()
  await button(page, 'Importer 1 question').click()
  await expectText(page, '1 question ajoutée')

  await dropJson(page, [{ question: 'Quel lac borde Kasenyi ?', options, answer: 1 }])
  await expect(button(page, 'Choisir cette lecture')).toHaveCount(2)

  await link(page, /^Questions/).click()
  await fill(page, { 'Chercher dans les questions': 'zébulon' })
  await expect(button(page, 'Retirer')).toHaveCount(1)
  await expectText(page, '✓ Kivu')
})

test('a pasted test is previewed with its warnings, and again once corrected', async ({
  page,
  site,
}) => {
  const typed = (keys: string) =>
    [
      ...[1, 2, 3, 4, 5].map((n) => `${n}. Le double de ${n} ?\na) ${n * 2}\nb) ${n * 3}`),
      `Explication : ${'très long '.repeat(101)}`,
      `Corrigé : ${keys}`,
    ].join('\n')
  await openAs(page, await site.signIn(ADMIN), '/admin/questions/import')
  await page.getByRole('tab', { name: 'Un texte à coller' }).click()
  await fill(page, { 'Vos questions': typed('1-b, 2-b, 3-b, 4-b, 5-b') })
  await button(page, 'Voir l’aperçu').click()

  await expect(card(page, 'Aperçu')).toContainText('la 2e proposition dans 5 questions sur 5')
  await expect(card(page, 'Aperçu')).toContainText('gardée sans son explication')
  await expectText(page, '✓ 15')
  await expectAccessible(page)

  await fill(page, { 'Vos questions': typed('1-a, 2-a, 3-a, 4-a, 5-a') })
  await expect(card(page, 'Aperçu')).toHaveCount(0)
  await button(page, 'Voir l’aperçu').click()
  await expectText(page, '✓ 10')
  await button(page, 'Importer 5 questions').click()
  await expectText(page, '5 questions ajoutées')
})
