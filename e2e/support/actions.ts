import { readdirSync, readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'
import type { Account } from './site.ts'

const BANK = 'prisma/starter-questions'
const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim()

export const starterQuestions: { question: string; answer: string; explanation: string }[] =
  readdirSync(BANK).flatMap((name) => JSON.parse(readFileSync(`${BANK}/${name}`, 'utf8')))

const starterQuestion = (text: string) =>
  starterQuestions.find(({ question }) => squeeze(question) === squeeze(text))!

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('button', { name })
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name })
export const expectToast = (page: Page, text: string) =>
  expect(page.getByRole('region', { name: 'Notifications' })).toContainText(text)
export const expectText = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('main')).toContainText(text)

export async function fill(page: Page, fields: Record<string, string>) {
  const dialog = page.getByRole('dialog')
  const form = (await dialog.isVisible()) ? dialog : page.getByRole('main')
  for (const [label, value] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(value)
}

/** Opens a dialog, fills it in and sends it. */
export async function submitDialog(
  page: Page,
  opener: string,
  fields: Record<string, string>,
  submit: string,
) {
  await button(page, opener).first().click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await fill(page, fields)
  await page.getByRole('dialog').getByRole('button', { name: submit }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** The server acts on a procedure's requests, and the page hears nothing back. */
export const loseReplies = (page: Page, procedure: string, times?: number) =>
  page.route(`**/${procedure}`, (route) => route.fetch().then(() => route.abort()), { times })

/** Arrives on `path` already signed in. */
export async function openAs(page: Page, { token }: Account, path: string) {
  await page.goto('/robots.txt')
  await page.evaluate(
    (value) => localStorage.setItem('champion:player:token', JSON.stringify(value)),
    token,
  )
  await page.goto(path)
}

export const questionText = (page: Page) => page.locator('h2[aria-live]')

/** Until then, a newcomer's tap posts the page's form. */
export const expectAppStarted = (page: Page) =>
  expect(page.locator('.before-script')).toHaveCount(0)

export async function answer(page: Page, position: number, isRight = true) {
  await expectAppStarted(page)
  return answerAtOnce(page, position, isRight)
}

/** Answers the starter question on screen once it is open, and returns it. */
export async function answerAtOnce(page: Page, position: number, isRight = true) {
  await expect(page.getByText(new RegExp(`^Question ${position}/`))).toBeVisible()
  const question = starterQuestion(await questionText(page).innerText())
  const options = page.locator('h2[aria-live] + div > button')
  const texts = await options.locator('span:nth-child(2)').allInnerTexts()
  await options
    .nth(texts.findIndex((text) => (squeeze(text) === squeeze(question.answer)) === isRight))
    .click()
  return question
}

export async function answerAll(page: Page, from = 1) {
  for (let position = from; position <= 5; position++) await answer(page, position)
}

/** A whole prize play through the API; questions up to position `score` are answered right. */
export async function playThroughApi({ api }: Pick<Account, 'api'>, score = 5) {
  const { playId, question: first } = await api.quiz.start.mutate({
    requestId: crypto.randomUUID(),
  })
  for (let question: typeof first | null = first; question;) {
    const position: number = question.position
    const { answer: right } = starterQuestion(question.text)
    const choice: number = question.options.findIndex(
      (option) => (option === right) === position <= score,
    )
    question = (await api.quiz.answer.mutate({ playId, position, choice })).next
  }
  return playId
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(
    serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
    page.url(),
  ).toEqual([])
}
