import { expect } from '@playwright/test'
import { signInitData } from '../apps/server/src/testing/fake-bot-api.ts'
import {
  answer,
  button,
  expectAccessible,
  expectAppStarted,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  questionText,
} from './support/actions.ts'
import {
  comeBack,
  deskOf,
  lessonsRead,
  newPupil,
  practiceCount,
  signInByForm,
  storageOf,
  storeAsFirstRelease,
  test,
  useMenu,
} from './support/phone.ts'
import { PASSWORD, SECURITY_CODE, type Site } from './support/site.ts'
import { hostInTelegram, PUBLIC_URL } from './support/telegram-client.ts'

test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

async function accountOf(site: Site, user: { id: number; first_name: string }) {
  const { token } = await site.client().auth.telegram.mutate({ initData: signInitData(user) })
  return { api: site.client(token) }
}

test('work done offline waits for its owner through a sign-out, which reaches the server later', async ({
  page,
  context,
  site,
}) => {
  const [sister, brother] = [await newPupil(site), await newPupil(site, 'Bruno')]
  await openAs(page, sister, '/')
  await useMenu(page, 'Entraînement')
  await link(page, 'S’entraîner en Logique').click()
  await expectText(page, 'Question 1/10')
  const otherTab = await context.newPage()
  await otherTab.goto(`/bibliotheque/${sister.course.id}`)
  await expectText(otherTab, 'Leçons terminées : 0 sur 3')
  await context.route(/record|markLessonRead/, (route) => route.abort())
  await button(otherTab, 'Terminer et passer à la suite').click()
  await otherTab.goto('/quiz')
  await context.setOffline(true)
  const { explanation } = await answer(page, 1)
  const copied = JSON.stringify(JSON.stringify(explanation).slice(1, -1)).slice(1, -1)
  expect(await storageOf(page)).toContain(copied)

  await useMenu(page, 'Déconnexion')
  await expectToast(page, 'au retour du réseau. Le travail non envoyé partira')
  expect(await storageOf(page)).not.toContain(copied)
  await expect(otherTab.getByRole('banner')).toContainText("S'inscrire")
  await otherTab.close()
  await sister.api.account.me.query()

  await context.unroute(/record|markLessonRead/)
  await context.setOffline(false)
  await expect(() => expect(sister.api.account.me.query()).rejects.toThrow('connecter')).toPass()
  await page.goto(`/bibliotheque/${brother.course.id}`)
  await signInByForm(page, brother.email)
  await expectText(page, 'Leçons terminées : 0 sur 3')
  await useMenu(page, 'Déconnexion')
  await page.goto('/login')
  await signInByForm(page, sister.email)

  const again = await site.signIn(sister.email)
  await expect.poll(() => Promise.all([practiceCount(again), lessonsRead(again)])).toEqual([1, 1])
  expect([await practiceCount(brother), await lessonsRead(brother)]).toEqual([0, 0])
})

test('two Telegram accounts open at once each keep their own series and work', async ({
  page,
  context,
  site,
}) => {
  const [aline, bruno] = [
    { id: 701, first_name: 'Aline' },
    { id: 702, first_name: 'Bruno' },
  ]
  const url = `${PUBLIC_URL}/entrainement/Logique`
  const second = await context.newPage()
  await page.route('**/practice.record', (route) => route.abort())
  await (await hostInTelegram(page)).launch(aline, { url })
  await expectText(page, 'Question 1/10')
  await (await hostInTelegram(second)).launch(bruno, { url })
  await expectText(second, 'Question 1/10')
  const brunosQuestion = await questionText(second).innerText()

  await answer(page, 1)
  await second.reload()
  await expect(questionText(second)).toHaveText(brunosQuestion)
  await answer(second, 1)
  await expect.poll(async () => practiceCount(await accountOf(site, bruno))).toBe(1)

  await page.unroute('**/practice.record')
  await page.reload()
  await expectText(page, 'Question 2/10')
  await expect.poll(async () => practiceCount(await accountOf(site, aline))).toBe(1)
  expect(await practiceCount(await accountOf(site, bruno))).toBe(1)
})

test('work left in Telegram follows its owner to the site once the accounts are one', async ({
  page,
  site,
}) => {
  const user = { id: 703, first_name: 'Grâce' }
  const player = await site.newPlayer()
  await page.route('**/practice.record', (route) => route.abort())
  await (await hostInTelegram(page)).launch(user, { url: `${PUBLIC_URL}/entrainement/Logique` })
  await answer(page, 1)
  await expectText(page, 'Bonne réponse !')
  await page.goto('about:blank')
  const inTelegram = await accountOf(site, user)
  await inTelegram.api.link.webAccount.mutate({
    email: player.email,
    password: PASSWORD,
    webSecurityCode: SECURITY_CODE,
  })

  const tab = await page.context().newPage()
  await tab.goto(`${PUBLIC_URL}/login`)
  await signInByForm(tab, player.email)

  await expect.poll(() => practiceCount(player)).toBe(1)
})

test('what release 0.1.1 left stays signed in, and is sent', async ({ page, site }) => {
  const pupil = await newPupil(site)
  await page.goto('/robots.txt')
  const answered = await storeAsFirstRelease(page, pupil, {
    owner: pupil.email,
    token: pupil.token,
  })
  const { setRetired } = (await deskOf(site)).questions
  await setRetired.mutate({ ...answered, isRetired: true })

  await page.goto('/entrainement')
  await expectText(page, /Logique\d+ questions · disponible hors connexion/)
  await expect.poll(() => Promise.all([practiceCount(pupil), lessonsRead(pupil)])).toEqual([2, 1])
  await link(page, 'S’entraîner en Logique').click()
  await expectText(page, 'Question 3/3')
  await setRetired.mutate({ ...answered, isRetired: false })
})

test('what release 0.1.1 left of someone else waits for them', async ({ page, site }) => {
  const [absent, other] = [await newPupil(site), await newPupil(site, 'Bruno')]
  const user = { id: 704, first_name: 'Aline' }
  await page.goto(`${PUBLIC_URL}/robots.txt`)
  await storeAsFirstRelease(page, absent, { owner: absent.email, token: null })
  await page.goto(`${PUBLIC_URL}/faq`)
  await expect(page.getByRole('banner')).toContainText("S'inscrire")
  await storeAsFirstRelease(page, absent, { owner: `telegram:${user.id}`, token: null })

  await page.goto(`${PUBLIC_URL}/login`)
  await signInByForm(page, other.email)
  await expectText(page, other.email)
  await page.goto(`${PUBLIC_URL}/entrainement/Logique`)
  await expectAppStarted(page)
  await expectText(page, 'Question 1/10')
  await useMenu(page, 'Déconnexion')
  await page.goto(`${PUBLIC_URL}/login`)
  await signInByForm(page, absent.email)
  await expect.poll(() => practiceCount(absent)).toBe(2)
  await (await hostInTelegram(page)).launch(user)

  await expect.poll(async () => practiceCount(await accountOf(site, user))).toBe(2)
  expect([await practiceCount(other), await lessonsRead(other)]).toEqual([0, 0])
})

test('a second person is told who is signed in, and can switch', async ({ page, site }) => {
  const first = await site.newPlayer({ firstName: 'Aline' })
  const email = 'cadet@example.test'
  await site.client().auth.register.mutate({
    email,
    firstName: 'Cadet',
    lastName: 'Mbuyi',
    phone: '0812345678',
    password: PASSWORD,
    securityCode: SECURITY_CODE,
  })
  await openAs(page, first, '/register')
  await expectText(page, `compte Aline Mbuyi (${first.email})`)

  await page.goto(await site.linkMailedTo(email, '/confirmer-email'))
  await link(page, 'Se connecter').click()
  await expectText(page, 'compte Aline Mbuyi')
  await expectAccessible(page)
  await button(page, 'Changer de compte').click()
  await signInByForm(page, email)

  await expect(page.getByRole('heading', { name: 'Cadet Mbuyi' })).toBeVisible()
  await expect(() => expect(first.api.account.me.query()).rejects.toThrow('connecter')).toPass()
})

test('a phone signed out from elsewhere is told so, and a deletion leaves nothing', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  await page.route('**/practice.record', (route) => route.abort())
  await openAs(page, player, '/entrainement/Logique')
  await answer(page, 1)

  await player.api.auth.logoutEverywhere.mutate()
  await comeBack(page)
  await expectText(page, 'Votre connexion a expiré, ou a été fermée depuis un autre appareil')
  await signInByForm(page, player.email)
  await expectText(page, 'Question 2/10')

  await page.goto('/profil?onglet=parametres')
  await button(page, 'Supprimer mon compte').click()
  await fill(page, { 'Mot de passe': PASSWORD })
  await page.getByRole('button', { name: 'Supprimer définitivement' }).click()
  await expectToast(page, 'Votre compte est supprimé')
  expect(await storageOf(page)).toBe('{}')
})
