import { expect } from '@playwright/test'
import { expectText, link, openAs, submitDialog } from './support/actions.ts'
import { ADMIN } from './support/site.ts'
import { hostInTelegram, PUBLIC_URL, testWithBot } from './support/telegram-client.ts'

const test = testWithBot('stars')
test.use({ serviceWorkers: 'block' })

test('with Stars checkout, a course is paid in Stars, no deposit is offered, and the desk refunds', async ({
  page,
  otherContext,
  site,
  bot,
}) => {
  const buyer = { id: 77, first_name: 'Aimée' }
  const client = await hostInTelegram(page)
  await client.launch(buyer, { url: `${PUBLIC_URL}/profil` })
  await expect(link(page, 'Retirer')).toBeVisible()
  await expect(link(page, 'Déposer')).toBeHidden()
  for (const [path, text] of [
    ['faq', 'se paient en Étoiles'],
    ['termes-et-conditions', 'ni dépôt ni mise'],
  ] as const) {
    await page.goto(`${PUBLIC_URL}/${path}`)
    await expectText(page, text)
    await expect(page.getByRole('main')).not.toContainText(/\b200\sFC|10\.000\sFC/)
  }

  await page.goto(`${PUBLIC_URL}/formations`)
  await link(page, 'Payer pour le cours').first().click()
  await client.pressMainButton(/Payer 40 Étoiles/)
  await expect.poll(() => client.last('web_app_open_invoice')).toBeDefined()
  const { slug } = client.last('web_app_open_invoice')
  bot.push(bot.updates.preCheckout(buyer, `https://t.me/$${slug}`))
  expect((await bot.until(() => bot.callsTo('answerPreCheckoutQuery')[0])).params.ok).toBe(true)
  bot.push(bot.updates.payment(buyer, `https://t.me/$${slug}`))
  await client.send('invoice_closed', { slug, status: 'paid' })
  await expectText(page, 'Cet article est dans votre bibliothèque.')

  const desk = await otherContext.newPage()
  await openAs(desk, await site.signIn(ADMIN), '/admin/catalogue')
  await submitDialog(desk, 'Rembourser', {}, 'Rendre 40 Étoiles')
  expect((await bot.until(() => bot.callsTo('refundStarPayment')[0])).refusal).toBeUndefined()
  await page.goto(`${PUBLIC_URL}/bibliotheque`)
  await expectText(page, 'Votre bibliothèque est encore vide.')
})
