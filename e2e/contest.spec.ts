import { expect } from '@playwright/test'
import { answerAll, button, expectAccessible, expectText, link, openAs } from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

const test = testOnOwnSite()
test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('a special contest is entered, played and paid on the real clock, from a phone set a day ahead', async ({
  page,
  site,
}) => {
  const [player, absentee] = [
    await site.newPlayer({ balance: 1000 }),
    await site.newPlayer({ balance: 1000 }),
  ]
  const admin = await site.signIn(ADMIN)
  await page.clock.setSystemTime(Date.now() + 86_400_000)
  await openAs(page, player, '/concours')
  const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()
  const { id: contestId } = await admin.api.admin.contests.create.mutate({
    startsAt: inSeconds(25),
    endsAt: inSeconds(45),
  })
  await absentee.api.contest.enter.mutate({ contestId })

  await page.reload()
  const card = page.getByRole('region', { name: 'Concours spécial' })
  await expect(card.getByRole('timer')).toHaveText(/^00Jours00Heures00Minutes\d\dSecondes$/)
  await card.getByRole('link', { name: /S'inscrire au concours \(1\.000\sFC\)/ }).click()
  await button(page, /Confirmer et payer 1\.000\sFC/).click()
  await expect(card).toContainText('Salle d’attente')

  await expect(card).toContainText('Le concours est en cours !', { timeout: 40_000 })
  await button(page, 'Commencer le concours').click()
  await expectText(page, 'Question 1/5')
  await page.reload()
  await answerAll(page)
  await expectText(page, /Vos réponses sont enregistrées|Votre résultat/)
  await expect(page.getByText('(bonne réponse)')).toHaveCount(0)

  await expect(page.getByRole('region', { name: /Votre résultat/ })).toContainText(
    /Vous avez gagné 10\.000\sFC/,
    { timeout: 60_000 },
  )
  await expectText(page, '1 gagnant : Grâce M.')
  await expectAccessible(page)
  await link(page, 'Revoir mes réponses').click()
  await expect(page.getByText('(bonne réponse)')).toHaveCount(5)
  expect((await player.api.wallet.summary.query()).balance).toBe(10_000)
  expect((await absentee.api.wallet.summary.query()).balance).toBe(1000)
})
