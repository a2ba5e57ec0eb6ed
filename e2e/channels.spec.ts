import { randomUUID } from 'node:crypto'
import { expect, type Page } from '@playwright/test'
import {
  button,
  expectAccessible,
  expectText,
  fill,
  loseReplies,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN, PASSWORD, SECURITY_CODE } from './support/site.ts'

const test = testOnOwnSite({ DEMO_PAYMENTS: 'true' })
test.use({ expectsFailedRequests: true })

async function askToProve(page: Page, firstName: string, phone: string) {
  await page.goto('/register?par=numero')
  await fill(page, {
    Prénom: firstName,
    'Post-nom': 'Ilunga',
    Téléphone: phone,
    'Mot de passe': PASSWORD,
    'Code de sécurité': SECURITY_CODE,
  })
  await button(page, 'Confirmer mon numéro').click()
}

test('pawaPay takes one deposit through a lost reply and a reload, and pays a withdrawal', async ({
  page,
  site,
  otherContext,
}) => {
  const player = await site.newPlayer()
  await openAs(page, player, '/payment')
  await loseReplies(page, 'wallet.requestDeposit', 1)
  await fill(page, { Montant: '4000' })
  await button(page, 'Recevoir la demande').dblclick()
  await expectText(page, 'entrez votre code PIN')
  await page.reload()
  await expect(page.getByRole('main')).toContainText(/Paiement reçu : 4\s000/, { timeout: 20_000 })
  expect(await player.api.wallet.deposits.query()).toHaveLength(1)
  // An amount whose reply was lost must not come back as a draft, to be paid again.
  await button(page, 'Faire un autre dépôt').click()
  await fill(page, { Montant: '4000' })
  await page.reload()
  await expectText(page, /Dernier paiement reçu.:.4\s000/)
  await expect(button(page, 'Recevoir la demande')).toBeVisible()
  await expect(page.getByRole('textbox', { name: 'Montant' }).first()).toHaveValue('')

  const request = {
    requestId: randomUUID(),
    amount: 1234,
    phone: '0812345678',
    securityCode: SECURITY_CODE,
  }
  await player.api.withdrawal.request.mutate(request)
  const desk = await otherContext.newPage()
  await openAs(desk, await site.signIn(ADMIN), '/admin/retraits')
  await desk
    .getByRole('main')
    .locator('section', { hasText: /1\s234/ })
    .getByRole('button', { name: 'Payer par pawaPay' })
    .click()
  await desk
    .getByRole('dialog')
    .getByRole('button', { name: /^Envoyer/ })
    .click()
  await expect
    .poll(() => player.api.withdrawal.list.query(), { timeout: 20_000 })
    .toMatchObject([{ status: 'paid' }])
  await desk.goto('/admin/pawapay')
  await expectText(desk, /Retrait de 1\s234/)
  await expectAccessible(desk)
})

test('a pupil signs up by SMS, and a forwarded receipt credits her while she watches', async ({
  page,
  site,
  otherContext,
}) => {
  const desk = await otherContext.newPage()
  await openAs(desk, await site.signIn(ADMIN), '/admin/sms')

  await askToProve(page, 'Esther', '0817654321')
  await expect(page.getByText(/^\d{6}$/)).toBeInViewport()
  const code = await page.getByText(/^\d{6}$/).innerText()
  await page.reload()
  await submitDialog(
    desk,
    'Recevoir un autre SMS',
    { Expéditeur: '+243817654321', Texte: code },
    'Transférer',
  )
  await expectText(page, 'Votre numéro est confirmé')
  await fill(page, { 'Mot de passe': PASSWORD })
  await button(page, 'Ouvrir mon compte').click()
  await expect(page.getByText(/code de secours/i).first()).toBeVisible()

  const { token } = await site
    .client()
    .auth.login.mutate({ login: '0817654321', password: PASSWORD })
  const api = site.client(token)
  await api.account.declareBirthDate.mutate({ birthDate: '2000-01-01' })
  await api.wallet.declareDeposit.mutate({ phone: '0817654321', transactionId: 'DEMO123456' })
  await page.goto('/payment')
  await expectText(page, 'DEMO123456')
  await submitDialog(
    desk,
    'Recevoir un reçu',
    { 'Numéro qui a payé': '0817654321', 'ID de transaction': 'DEMO123456' },
    'Transférer',
  )
  await expectText(desk, 'Crédité à Esther Ilunga automatiquement')
  await expectText(page, 'Crédité')
  await expectAccessible(desk)
})

test('the new holder of a taken number writes to the team with no e-mail', async ({
  page,
  site,
  otherContext,
}) => {
  const admin = await site.signIn(ADMIN)
  const desk = await otherContext.newPage()
  await openAs(desk, admin, '/admin/sms')
  const phone = '0817650000'
  async function prove(code: string) {
    const sms = { Expéditeur: '+243817650000', Texte: code }
    await submitDialog(desk, 'Recevoir un autre SMS', sms, 'Transférer')
    await expect(desk.getByRole('dialog')).toBeHidden()
  }
  const names = { firstName: 'Amani', lastName: 'Kabeya' }
  const first = await site
    .client()
    .phone.signUp.mutate({ ...names, phone, password: PASSWORD, securityCode: SECURITY_CODE })
  await prove(first.code)
  await site.client().phone.finishSignUp.mutate({ ticket: first.ticket, password: PASSWORD })

  await askToProve(page, 'Neema', phone)
  await prove(await page.getByText(/^\d{6}$/).innerText())
  await button(page, 'Écrire à l’équipe').click()
  await expectText(page, 'Facultatif')
  await fill(page, { Nom: 'Neema' })
  await button(page, 'Envoyer le message').click()

  await expect
    .poll(() => admin.api.admin.messages.list.query())
    .toContainEqual(
      expect.objectContaining({ name: 'Neema', message: expect.stringMatching(/081.765.0000/) }),
    )
})
