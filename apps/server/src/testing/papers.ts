import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { RIGHT } from './factories.ts'
import type { Api, TestApp } from './test-app.ts'

type Someone = { api: Api }

export const drawPicture = (background = '#c33', width = 60, height = 40) =>
  sharp({ create: { width, height, channels: 3, background } })

export async function sendFile(
  app: TestApp,
  { token }: { token: string },
  path: string,
  body: Uint8Array | string,
) {
  const response = await app.http.request(path, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: body as BodyInit,
  })
  // An import reports as it works, and ends with its report.
  const reply = JSON.parse((await response.text()).trim().split('\n').at(-1)!)
  return reply.report ?? reply
}

export const addPicture = async (
  app: TestApp,
  who: { token: string },
  path = '/api/admin/pictures',
  colour?: string,
): Promise<string> =>
  (await sendFile(app, who, path, await drawPicture(colour).png().toBuffer())).src

/** The right answer is the first option. Two are in « Optique », and the rest in « Ondes ». */
export const paperQuestion = (index: number, title = 'Sciences') => ({
  question: `${title}, énoncé ${index + 1} ?`,
  options: [RIGHT, 'Faux A', 'Faux B'],
  answer: RIGHT,
  explanation: `Explication secrète ${index + 1}`,
  category: 'Physique',
  chapter: index < 2 ? 'Optique' : 'Ondes',
})

export async function addPaper(
  { api }: Someone,
  { count = 4, title = 'Sciences', ...details }: Record<string, any> = {},
) {
  const { papers } = api.admin
  const { id } = await papers.create.mutate({ title, kind: 'sciences', minutes: 30, ...details })
  for (let index = 0; index < count; index++)
    await papers.addQuestion.mutate({ id, ...paperQuestion(index, title) })
  await papers.setPublished.mutate({ id, isPublished: true })
  return id
}

export async function sellPapers({ api }: Someone, paperIds: string[]) {
  const { catalogue } = api.admin
  const { id } = await catalogue.create.mutate({
    kind: 'pack',
    title: 'Pack',
    description: 'Des épreuves',
    category: 'Physique',
    price: 1000,
    paperIds,
  })
  await catalogue.setPublished.mutate({ id, isPublished: true })
  return id
}

export const startPaper = ({ api }: Someone, paperId: string, isGuided?: boolean) =>
  api.papers.start.mutate({ requestId: randomUUID(), paperId, isGuided })

export async function sitPaper(who: Someone, paperId: string, choices: (number | null)[]) {
  const { attemptId } = await startPaper(who, paperId)
  return { attemptId, ...(await who.api.papers.submit.mutate({ attemptId, choices })) }
}

/** Leaves a row in each table about papers and pictures. */
export async function sitAndReport(
  app: TestApp,
  admin: Someone,
  player: Someone & { token: string },
) {
  const paperId = await addPaper(admin, { title: randomUUID() })
  await sellPapers(admin, [paperId])
  const { attemptId } = await startPaper(player, paperId)
  await player.api.papers.flag.mutate({ attemptId, position: 1, comment: 'Ambigu' })
  await addPicture(app, player, '/api/pictures')
}
