import { expect, type Page } from '@playwright/test'
import { answer, button, expectText, expectToast, link, openAs } from './support/actions.ts'
import { test } from './support/fixtures.ts'

test.use({ expectsFailedRequests: true })

const waitForServiceWorker = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null)
const next = (page: Page) => button(page, /Question suivante|Voir mon résultat/).click()

test('a pupil practises, goes offline, reloads, goes on, and the work counts once', async ({
  page,
  context,
  site,
}) => {
  await openAs(page, await site.newPlayer({ isAdult: false }), '/entrainement')
  await waitForServiceWorker(page)
  await button(page, /Hors ligne \(\d+\sko\).*Mathématiques/).click()
  await expectToast(page, 'Disponible hors connexion')
  await link(page, 'S’entraîner en Mathématiques').click()
  const missed = await answer(page, 1, false)
  await expectText(page, missed.explanation)

  await context.setOffline(true)
  await page.reload()
  for (let position = 2; position <= 10; position++) {
    await answer(page, position)
    await next(page)
  }
  await expectText(page, '9/10')
  await button(page, 'Continuer').click()
  await answer(page, 1)
  await page.reload()
  await expectText(page, 'Question 2/10')

  // The first upload arrives but its reply is lost, so the phone sends it all again.
  await context.route('**/practice.record', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })
  const lost = page.waitForEvent('requestfailed', (request) =>
    request.url().endsWith('practice.record'),
  )
  const resent = page.waitForResponse('**/practice.record')
  await context.setOffline(false)
  await lost
  await page.reload()
  await resent
  await page.goto('/profil?onglet=statistiques')
  await expectText(page, /Réponses à l’entraînement11/)
  await expectText(page, 'Mathématiques (10/11)')

  await page.goto('/')
  await link(page, /Réviser mes erreurs\s*1 question à revoir/).click()
  expect(await answer(page, 1)).toEqual(missed)
})

test('a lesson opens offline, a balance never does, and signing out empties the phone', async ({
  page,
  context,
  site,
}) => {
  const player = await site.newPlayer({ balance: 2700 })
  const [course] = (await player.api.catalogue.list.query({ kind: 'course' })).items
  await player.api.catalogue.buy.mutate({ id: course!.id, expectedPrice: 2000 })
  await openAs(page, player, '/')
  await waitForServiceWorker(page)
  await page.goto('/profil')
  await expectText(page, /700\sCDF/)
  await page.goto(`/bibliotheque/${course!.id}`)
  await expectText(page, 'discriminant')

  await context.setOffline(true)
  await page.reload()
  await button(page, 'Terminer et passer à la suite').click()
  await expectText(page, 'Leçons terminées : 1 sur 3')
  await page.goto('/profil')
  await expectText(page, 'Connexion impossible')
  await expect(page.getByText('CDF')).toHaveCount(0)

  await context.setOffline(false)
  await page.goto(`/bibliotheque/${course!.id}`)
  await expect
    .poll(async () => (await player.api.catalogue.library.query())[0]!.lessonsRead)
    .toBe(1)
  await page.goto('/profil')
  await button(page, 'Déconnexion').click()
  await expect(page).toHaveURL('/')
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([])
  await expect(player.api.wallet.summary.query()).rejects.toThrow('Vous devez vous connecter')
})

test('the daily challenge starts a streak', async ({ page, site }) => {
  // It changes at midnight in Kinshasa.
  const untilMidnight = 86_400_000 - ((Date.now() + 3_600_000) % 86_400_000)
  if (untilMidnight < 60_000) await page.waitForTimeout(untilMidnight)
  await openAs(page, await site.newPlayer(), '/')
  await link(page, /Défi du jour/).click()
  for (let position = 1; position <= 5; position++) {
    await answer(page, position, position !== 2)
    await next(page)
  }
  await expectText(page, /4\/5.*Série de 1 jour/)
  await page.reload()
  await expectText(page, 'Défi relevé !')
})

test.describe('with no service worker and a full storage', () => {
  test.use({ serviceWorkers: 'block' })

  test('practice says so, and still works online', async ({ page, site }) => {
    const player = await site.newPlayer()
    await openAs(page, player, '/entrainement')
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await button(page, /Hors ligne.*Logique/).click()
    await expectToast(page, 'Stockage indisponible')
    await link(page, 'S’entraîner en Logique').click()
    await answer(page, 1)
    await expect
      .poll(async () => (await player.api.statistics.mine.query()).practiceAnswers)
      .toBe(1)
  })
})
