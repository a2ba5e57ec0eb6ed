import { expect, type Page } from '@playwright/test'
import {
  answer,
  button,
  expectAppStarted,
  expectText,
  expectToast,
  openAs,
  questionText,
} from './support/actions.ts'
import { comeBack, deskOf, storageOf, test } from './support/phone.ts'
import type { Site } from './support/site.ts'

test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

const option = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** A subject of its own, whose questions all have the key « Oui ». */
async function addSubject(site: Site, category: string, count: number) {
  const { questions } = await deskOf(site)
  const form = { options: ['Oui', 'Non'], answer: 'Oui', category, pool: 'practice' as const }
  const ids = new Map<string, string>()
  for (let number = 1; number <= count; number++) {
    const question = `${category} numéro ${number}`
    ids.set(question, (await questions.save.mutate({ ...form, question })).id)
  }
  return {
    texts: [...ids.keys()],
    rekey: (question: string) =>
      questions.save.mutate({ ...form, id: ids.get(question), question, answer: 'Non' }),
    retire: (question: string) =>
      questions.setRetired.mutate({ id: ids.get(question)!, isRetired: true }),
  }
}

test('the challenge on screen follows a retirement, and takes no answer unseen', async ({
  page,
  site,
}) => {
  const untilMidnight = 86_400_000 - ((Date.now() + 3_600_000) % 86_400_000)
  if (untilMidnight < 60_000) await page.waitForTimeout(untilMidnight)
  const player = await site.newPlayer()
  const [first] = (await player.api.practice.challenge.query()).questions
  await openAs(page, player, '/defi')
  await expectText(page, 'Question 1/5')
  await expectAppStarted(page)
  const retired = await questionText(page).innerText()
  const { setRetired } = (await deskOf(site)).questions
  await setRetired.mutate({ id: first!.id, isRetired: true })

  await answer(page, 1)
  await expectToast(page, 'Cette question vient d’être modifiée')
  await expect(questionText(page)).not.toHaveText(retired)
  await answer(page, 1)
  await expectText(page, 'Bonne réponse !')

  await button(page, 'Question suivante').dblclick({ delay: 100 })
  await expect(page.locator('h2[aria-live] + div > button').first()).toBeEnabled()
  await expectText(page, 'Question 2/5')
  expect((await player.api.practice.challenge.query()).choices).toHaveLength(1)
  await setRetired.mutate({ id: first!.id, isRetired: false })
})

test('a pack and an open series follow corrections, and offline answers all count', async ({
  page,
  context,
  site,
}) => {
  const { texts, rekey, retire } = await addSubject(site, 'Astronomie', 4)
  const player = await site.newPlayer()
  await openAs(page, player, '/entrainement')
  await button(page, /Hors ligne.*Astronomie/).click()
  await expectToast(page, 'Disponible hors connexion')

  // Away from the app, which would ask for the changes before the page that is watched.
  await page.goto('/robots.txt')
  await retire(texts[0]!)
  const reply = page.waitForResponse(/practice\.changes/)
  await page.goto('/faq')
  expect((await (await reply).json()).result.data).toMatchObject({ changed: [], added: [] })
  await expect.poll(() => storageOf(page)).not.toContain(texts[0])

  await page.goto('/entrainement/Astronomie')
  await expectAppStarted(page)
  await expectText(page, 'Question 1/3')
  await context.setOffline(true)
  const answered = await questionText(page).innerText()
  await retire(answered)
  for (const text of texts.slice(1)) if (text !== answered) await rekey(text)
  await option(page, 'Oui').click()
  await button(page, 'Question suivante').click()
  const corrected = page.waitForResponse(/practice\.changes/)
  await context.setOffline(false)
  await corrected
  await option(page, 'Non').click()
  await expectText(page, 'Bonne réponse !')

  await page.reload()
  await option(page, 'Non').click()
  await button(page, 'Voir mon résultat').click()
  await expectText(page, '3/3')
  await expect
    .poll(() => player.api.statistics.mine.query())
    .toMatchObject({ answered: 3, right: 3 })
})

test('a course opens at the right lesson, and its copy follows the admin’s edits', async ({
  page,
  site,
}) => {
  const { catalogue } = await deskOf(site)
  const details = { title: 'Les fractions', description: 'En bref.', category: 'Mathématiques' }
  const { id } = await catalogue.create.mutate({ ...details, kind: 'course', price: 500 })
  for (const title of ['Une', 'Deux', 'Trois', 'Quatre'])
    await catalogue.saveLesson.mutate({ itemId: id, title, body: `Texte de ${title}` })
  await catalogue.setPublished.mutate({ id, isPublished: true })
  const pupil = await site.newPlayer({ balance: 700 })
  await openAs(page, pupil, '/formations')
  await expectText(page, /500\sFC/)
  await catalogue.update.mutate({ id, ...details, price: 700 })
  await comeBack(page)
  await expectText(page, /700\sFC/)
  await pupil.api.catalogue.buy.mutate({ id, expectedPrice: 700 })
  const [first, second, third] = (await pupil.api.catalogue.course.query({ id })).lessons

  await page.goto(`/bibliotheque/${id}`)
  await expectText(page, 'Texte de Une')
  await pupil.api.catalogue.markLessonRead.mutate({ id: first!.id })
  await page.reload()
  await expectText(page, 'Texte de Deux')

  await page.getByRole('combobox').selectOption({ label: '3. Trois' })
  await page.reload()
  await expectText(page, 'Texte de Trois')

  await catalogue.deleteLesson.mutate({ id: third!.id })
  await comeBack(page)
  await expectText(page, /a été retirée de la formation.*Texte de Deux/)

  await catalogue.saveLesson.mutate({ id: second!.id, itemId: id, title: 'Deux', body: 'Corrigé' })
  await page.goto('/faq')
  await expect.poll(() => storageOf(page)).toContain('Corrigé')
})
