import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { button, fill, expectAppStarted } from './actions.ts'
import { type Account, ADMIN, PASSWORD, type Site } from './site.ts'
import { testWithBot } from './telegram-client.ts'

/** One server for the tests of what a phone stores, which edit its questions and courses. */
export const test = testWithBot('wallet')

export const storageOf = (page: Page) => page.evaluate(() => JSON.stringify(localStorage))

export const practiceCount = async ({ api }: Pick<Account, 'api'>) =>
  (await api.statistics.mine.query()).practiceAnswers

export const lessonsRead = async ({ api }: Account) =>
  (await api.catalogue.library.query())[0]!.lessonsRead

export async function signInByForm(page: Page, email: string) {
  await fill(page, { 'E-mail': email, 'Mot de passe': PASSWORD })
  await button(page, 'Se connecter').click()
}

export async function useMenu(page: Page, entry: string) {
  await expectAppStarted(page)
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('banner').getByText(entry, { exact: true }).click()
}

/** As when the player comes back to the tab. */
export const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })))

/** A new player who owns the first course of the shop. */
export async function newPupil(site: Site, firstName = 'Grâce') {
  const pupil = await site.newPlayer({ balance: 2000, firstName })
  const { id } = (await pupil.api.catalogue.list.query({ kind: 'course' })).items[0]!
  await pupil.api.catalogue.buy.mutate({ id, expectedPrice: 2000 })
  return { ...pupil, course: await pupil.api.catalogue.course.query({ id }) }
}

export const deskOf = async (site: Site) => (await site.signIn(ADMIN)).api.admin

interface Identified {
  id: string
}

/**
 * Stores what release 0.1.1 wrote after two answers and a lesson that it could not send. The record
 * is shortened, and its ids are changed to this server's. Returns the first question answered.
 */
export async function storeAsFirstRelease(
  page: Page,
  pupil: Awaited<ReturnType<typeof newPupil>>,
  { owner, token }: { owner: string; token: string | null },
) {
  let text = readFileSync('e2e/support/storage-0.1.1.json', 'utf8')
  const recorded = Object.entries<any>(JSON.parse(text))
  const valueOf = (name: string) => recorded.find(([key]) => key.includes(name))![1]
  const rename = (old: Identified, now: Identified) => (text = text.replaceAll(old.id, now.id))
  const { questions } = await pupil.api.practice.pack.query({ category: 'Logique' })
  for (const old of [...valueOf('pack:'), ...valueOf('series').questions])
    rename(
      old,
      questions.find(({ question }) => question === old.question)!,
    )
  rename(valueOf('course:'), pupil.course)
  pupil.course.lessons.forEach((lesson, index) => rename(valueOf('course:').lessons[index], lesson))
  for (const old of valueOf('practice-answers')) rename(old, { id: crypto.randomUUID() })

  const stored = {
    ...JSON.parse(text),
    'champion:player:owner': owner,
    'champion:player:token': token,
  }
  await page.evaluate((entries) => {
    for (const [key, value] of entries) if (value) localStorage.setItem(key, JSON.stringify(value))
  }, Object.entries(stored))
  return { id: stored['champion:player:practice-answers'][0].questionId as string }
}
