import { expect } from '@playwright/test'
import { startFakeSmtp } from '../apps/server/src/testing/fake-smtp.ts'
import { button, expectAccessible, expectText, link, openAs } from './support/actions.ts'
import { test as base } from './support/fixtures.ts'
import { ADMIN, type Site, startSite } from './support/site.ts'

type Smtp = Awaited<ReturnType<typeof startFakeSmtp>>

const test = base.extend<object, { smtp: Smtp; site: Site }>({
  smtp: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const smtp = await startFakeSmtp()
      await provide(smtp)
      await smtp.close()
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ smtp }, provide) => {
      const site = await startSite({ SMTP_URL: smtp.url })
      await provide(site)
      await site.remove()
    },
    { scope: 'worker', timeout: 150_000 },
  ],
})

test('a refused mail shows on the dashboard, says why, and can be sent again', async ({
  page,
  site,
  smtp,
}) => {
  const admin = await site.signIn(ADMIN)
  const failed = () => admin.api.admin.outbox.failed.query()
  async function refuse(step: 'data' | 'from', reply: string, email: string) {
    smtp.refusals[step] = reply
    await site.client().auth.requestPasswordReset.mutate({ email })
    await expect.poll(async () => (await failed())[0]?.recipient).toBe(email)
  }
  await refuse('data', '554 5.7.1 Message rejected', 'joueur@example.test')
  await refuse('from', '550 5.7.1 Sender not verified', ADMIN)

  await openAs(page, admin, '/admin')
  await expectText(page, /2\smessages n’ont pas pu partir/)
  await link(page, 'Voir pourquoi').click()
  await expectText(page, 'refuse l’expéditeur')
  await expectText(page, 'Nouvel essai automatique')
  await expectText(page, 'refuse ce message')
  await expectAccessible(page)

  await button(page, 'Abandonner').first().click()
  await button(page, 'Abandonner cet envoi').click()
  await expect(button(page, 'Renvoyer')).toHaveCount(1)

  delete smtp.refusals.data
  delete smtp.refusals.from
  await button(page, 'Renvoyer').click()
  await expect.poll(() => smtp.received.flatMap(({ to }) => to)).toContain('joueur@example.test')
})
