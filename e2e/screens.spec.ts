// With SCREENSHOTS=some/folder, this also saves every screen in its four looks.
import { expect, type Page } from '@playwright/test'
import {
  answer,
  button,
  expectAccessible,
  expectAppStarted,
  openAs,
  playThroughApi,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { type Account, ADMIN, SECURITY_CODE } from './support/site.ts'

const test = testOnOwnSite()
test.use({ contextOptions: { reducedMotion: 'reduce' }, expectsFailedRequests: true })
test.setTimeout(600_000)

const LOOKS = [
  ['phone', 360, 'light'],
  ['phone', 360, 'dark'],
  ['wide', 1280, 'dark'],
  ['wide', 1280, 'light'],
] as const

async function expectPresentable(page: Page, name: string) {
  await expectAppStarted(page)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await expect(page.getByText('Chargement…')).toHaveCount(0)
  for (const [index, [size, width, colorScheme]] of LOOKS.entries()) {
    await page.setViewportSize({ width, height: 740 })
    await page.emulateMedia({ colorScheme })
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      `${name} scrolls sideways`,
    ).toBeLessThanOrEqual(width)
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name}-${size}-${colorScheme}.png`,
        fullPage: !name.endsWith('dialog'),
      })
    // Each width and each theme once.
    if (index % 2 === 0) await expectAccessible(page)
  }
}

async function expectAllPresentable(page: Page, prefix: string, paths: string[]) {
  for (const path of paths) {
    await page.setViewportSize({ width: 360, height: 740 })
    await page.goto(path)
    await expectPresentable(
      page,
      prefix +
        path
          .replace(/[0-9a-f-]{36}/, 'id')
          .replace(/\W+/g, '-')
          .replace(/-$/, ''),
    )
  }
}

let player: Account
let admin: Account
let ids: Record<'play' | 'course' | 'book' | 'contest', string>

test.beforeAll(async ({ site }) => {
  admin = await site.signIn(ADMIN)
  player = await site.newPlayer({ balance: 4000 })
  const { api } = player
  for (const [firstName, lastName, score] of [
    ['Dieudonné', 'Kasongo', 5],
    ['Merveille', 'Ilunga', 4],
    ['Jonathan', 'Lukusa', 2],
  ] as const) {
    await playThroughApi(await site.newPlayer({ firstName, lastName }), score)
  }
  await playThroughApi(player)
  const play = await playThroughApi(player, 3)
  const [course] = (await api.catalogue.list.query({ kind: 'course' })).items
  const [, book] = (await api.catalogue.list.query({ kind: 'book' })).items
  await api.catalogue.buy.mutate({ id: course!.id, expectedPrice: course!.price })
  await api.withdrawal.request.mutate({
    requestId: crypto.randomUUID(),
    amount: 2000,
    phone: '0991234567',
    securityCode: SECURITY_CODE,
  })
  await api.wallet.declareDeposit.mutate({
    phone: '0991234567',
    transactionId: 'CI250314.0912.B12345',
    amount: 2500,
  })
  await api.reports.send.mutate({
    playId: play,
    position: 5,
    comment: 'Deux réponses me semblent possibles.',
  })
  await api.contact.send.mutate({
    name: 'Grâce Mbuyi',
    email: player.email,
    message: 'Bonjour,\nQuand ouvre le prochain concours ?',
  })
  const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString()
  const contest = await admin.api.admin.contests.create.mutate({
    startsAt: inHours(5),
    endsAt: inHours(6),
  })
  ids = { play, course: course!.id, book: book!.id, contest: contest.id }
})

test('a visitor’s screens fit, in both themes, with no serious accessibility fault', async ({
  page,
}) => {
  const paths =
    '/ /quiz /concours /formations /livres /classement /contact /enseignants /faq /termes-et-conditions /politique-confidentialite /login /register /mot-de-passe-oublie /nouveau-mot-de-passe /confirmer-email /payment /nulle-part /qui-joue /code-de-secours'
  await expectAllPresentable(page, 'visitor', paths.split(' '))
})

test('a player’s screens do too', async ({ page }) => {
  await openAs(page, player, '/')
  await expectAllPresentable(page, 'player', [
    ...'/ /quiz /profil /profil?onglet=statistiques /profil?onglet=parametres /withdrawal /bibliotheque /entrainement /revision /defi /lier'.split(
      ' ',
    ),
    `/payment?article=${ids.book}`,
    `/payment?concours=${ids.contest}`,
    `/bibliotheque/${ids.course}`,
    `/correction/quiz/${ids.play}`,
  ])
  await page.goto('/entrainement/Biologie')
  await answer(page, 1, false)
  await expectPresentable(page, 'player-practice-answered')
  await page.goto('/profil?onglet=parametres')
  await button(page, 'Supprimer mon compte').click()
  await expectPresentable(page, 'player-dialog')
})

test('a guest’s screens do too', async ({ page }) => {
  await page.goto('/defi')
  for (let position = 1; position <= 5; position++) {
    await answer(page, position)
    await button(page, /Question suivante|Voir mon résultat/).click()
  }
  await expect(page.getByText('Nouveaux badges')).toBeVisible()
  await expectPresentable(page, 'guest-win')
  await button(page, 'Partager').click()
  await expect(page.getByRole('img', { name: /5\/5/ })).toBeVisible()
  await expectPresentable(page, 'guest-share-dialog')
  const paths =
    '/ligue /ligue?vue=ecoles /progression /messages /ensemble /salle /questionnaires/nouveau /garder /profil /qui-joue'
  await expectAllPresentable(page, 'guest', paths.split(' '))
})

test('a play’s screens do too', async ({ page }) => {
  // The checks take longer than a question lasts, so the answers are held back meanwhile.
  await page.route('**/quiz.answer', () => undefined)
  await openAs(page, player, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await expect(page.getByRole('timer')).toBeVisible()
  await expectPresentable(page, 'player-question')
  await playThroughApi(player)
  await page.reload()
  await expect(page.getByText('Quiz terminé !')).toBeVisible()
  await expectPresentable(page, 'player-result')
})

test('the desk’s screens do too', async ({ page }) => {
  await openAs(page, admin, '/')
  const paths = `/ /depots /depots/rapprochement /retraits /messages /signalements /noms /joueurs /joueurs/${player.id} /concours /questions /questions/import /catalogue /catalogue/${ids.course} /catalogue/${ids.book} /annonces /economie /equipe /reprise /reglages /envois /journal`
  await expectAllPresentable(
    page,
    'desk',
    paths.split(' ').map((path) => `/admin${path}`),
  )
})

test('the screens of papers and of an item do too', async ({ page }) => {
  const { api } = player
  const papers = (await api.papers.list.query()).items
  const paperId = papers.find(({ title }) => title === 'Sciences, série 1')!.id
  const start = () => api.papers.start.mutate({ requestId: crypto.randomUUID(), paperId })
  const { attemptId, questions } = await start()
  await api.papers.submit.mutate({ attemptId, choices: questions.map(() => 1), spentMs: 1000 })
  await api.papers.flag.mutate({ attemptId, position: 3, comment: 'La figure est floue.' })
  await api.papers.chooseExam.mutate({
    option: 'Scientifique',
    examDay: `${new Date().getFullYear() + 1}-06-21`,
  })
  const course = (await api.catalogue.list.query({ kind: 'course' })).items.at(-1)!
  await openAs(page, player, '/')
  await expectAllPresentable(page, 'exam', [
    '/epreuves',
    '/exetat',
    `/epreuves/${paperId}`,
    `/copie/${attemptId}`,
    `/catalogue/${course.id}`,
  ])
  await page.goto(`/copie/${(await start()).attemptId}`)
  await button(page, 'Commencer').click()
  await expectPresentable(page, 'exam-question')
  await button(page, 'Grille').click()
  await expectPresentable(page, 'exam-grid-dialog')
  await openAs(page, admin, '/')
  await expectAllPresentable(page, 'desk', [
    '/admin/epreuves',
    '/admin/guide',
    '/admin/sms',
    `/admin/epreuves/${papers.find(({ packId }) => packId)!.id}`,
  ])
})
