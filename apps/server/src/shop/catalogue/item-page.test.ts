import { unreadableFormulaIn } from '@champion/shared/formula/render'
import { picturesIn } from '@champion/shared/pictures'
import { describe, expect, test } from 'vitest'
import { seedDemoRevision } from '../../desk/demo/demo-revision.ts'
import {
  DRAWING,
  INTEGRAL,
  paragraph,
  richDocx,
  run,
} from '../../platform/files/testing/rich-docx.ts'
import { ITEM, openDesk } from '../../testing/desk.ts'
import { createAdmin } from '../../testing/factories.ts'
import { addPicture, sendFile } from '../../testing/papers.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { describeItemPage } from './item-page.ts'

async function open() {
  const { app, admin, desk, player } = await openDesk({ balance: 1000 })
  const { id } = await desk.catalogue.create.mutate({ ...ITEM, kind: 'course', price: 1000 })
  const send = (file: string | Uint8Array) => sendFile(app, admin, `/api/admin/courses/${id}`, file)
  return { app, admin, desk, player, id, send }
}

test('a visitor gets the contents and the sample, and nothing of the rest', async () => {
  const { app, admin, desk, player, id } = await open()
  const src = await addPicture(app, admin)
  const quiz = (name: string) => [
    { question: `Quiz ${name} \\(x^2\\) ?`, options: ['Oui', 'Non'], answer: 'Oui' },
  ]
  await desk.catalogue.saveLesson.mutate({
    itemId: id,
    title: 'Un',
    body: 'Offert \\(a_1\\)',
    isSample: true,
    quiz: quiz('offert'),
  })
  await desk.catalogue.saveLesson.mutate({
    itemId: id,
    title: 'Deux',
    body: `Réservé ![Figure](${src})`,
    quiz: quiz('réservé'),
  })
  expect(await codeOf(app.visitor.catalogue.page.query({ id }))).toBe('ITEM_NOT_FOR_SALE')
  expect((await desk.catalogue.preview.query({ id })).lessons).toHaveLength(2)
  await desk.catalogue.setPublished.mutate({ id, isPublished: true })

  const page = await player.api.catalogue.page.query({ id })
  expect(page).toMatchObject({
    minutes: 1,
    contents: [
      { title: 'Un', isSample: true },
      { title: 'Deux', isSample: false },
    ],
    sample: {
      lessons: [
        {
          marks: [['\\(a_1\\)', expect.stringContaining('katex')]],
          quiz: [{ question: 'Quiz offert x² ?' }],
        },
      ],
    },
  })
  const seen = JSON.stringify([
    page,
    await player.api.catalogue.list.query({ kind: 'course' }),
    await player.api.catalogue.courseChanges.query({ held: [{ id }] }),
  ])
  expect(seen).not.toMatch(/réservé|\/pictures\//i)

  await player.api.catalogue.buy.mutate({ id, expectedPrice: 1000 })
  expect((await player.api.catalogue.course.query({ id })).lessons[1]).toMatchObject({
    quiz: [{ answer: 'Oui' }],
  })
})

test('a script of release 0.1 leaves the author, the sample and the quiz as they are', async () => {
  const { app, admin, desk, id } = await open()
  const cover = await addPicture(app, admin)
  await desk.catalogue.update.mutate({
    ...ITEM,
    id,
    price: 1000,
    author: 'La rédaction',
    level: '8e',
    cover,
  })
  await desk.catalogue.saveLesson.mutate({
    itemId: id,
    title: 'Un',
    body: 'A',
    isSample: true,
    quiz: [{ question: 'Oui ?', options: ['Oui', 'Non'], answer: 'Oui' }],
  })
  const lesson = await app.db.lesson.findFirstOrThrow()
  await desk.catalogue.update.mutate({ ...ITEM, id, price: 2000 })
  await desk.catalogue.saveLesson.mutate({ id: lesson.id, itemId: id, title: 'Un', body: 'B' })
  await desk.catalogue.setPublished.mutate({ id, isPublished: true })

  expect(await app.visitor.catalogue.page.query({ id })).toMatchObject({
    author: 'La rédaction',
    level: '8e',
    cover,
    sample: { lessons: [{ body: 'B', quiz: [{}] }] },
  })
  const preview = await describeItemPage(app.deps, `/catalogue/${id}`)
  expect((await app.http.request(preview!.image!)).headers.get('Content-Type')).toBe('image/jpeg')
})

describe('a course starts from', () => {
  test('Markdown, cut at its headings, and the same file again adds nothing', async () => {
    const { desk, id, send } = await open()
    const file =
      '---\r\ntitle: Cours\r\n---\r\n# Mon cours\r\n\r\n## Vitesse\r\n\r\n$v = d/t$, pour 5 $.\r\n\r\n### Exemple\r\n\r\n![Carte](https://example.test/a.png)\r\n\r\n## Énergie\r\n\r\n```\r\n## code\r\n```'
    expect(await send(file)).toMatchObject({
      titles: ['Vitesse', 'Énergie'],
      warnings: [{ reason: expect.stringContaining('pas dans le fichier') }],
    })
    expect(await send(file)).toMatchObject({ titles: [], duplicates: 2 })
    const { page, lessons } = await desk.catalogue.preview.query({ id })
    expect(lessons.map(({ body }) => body.trim())).toEqual([
      '\\(v = d/t\\), pour 5 $.\n\n### Exemple',
      '```\n## code\n```',
    ])
    expect(page.contents.map(({ isSample }) => isSample)).toEqual([true, false])
  })

  test('Word, with its table, its equation and its picture', async () => {
    const { app, desk, id, send } = await open()
    const row = (...cells: string[]) =>
      `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`
    await send(
      richDocx([
        paragraph(run('Aires'), 'Titre1'),
        paragraph(
          run('Retiens', '<w:b/>') + run(' 2*3 ') + run('et', '<w:u/>') + run(' ') + INTEGRAL,
        ),
        `<w:tbl>${row('Nom', 'Unité')}${row('Aire', 'm|2')}</w:tbl>`,
        paragraph(DRAWING),
      ]),
    )
    const [{ title, body, marks }] = (await desk.catalogue.preview.query({ id })).lessons as any
    const [src] = picturesIn(body)
    expect([title, body.split('\n\n'), marks.length]).toEqual([
      'Aires',
      [
        String.raw`**Retiens** 2\*3 \souligne{et} \(∫_{0}^{1}{x}\)`,
        '| Nom | Unité |\n| --- | --- |\n| Aire | m\\|2 |',
        `![Une courbe](${src})`,
      ],
      2,
    ])
    expect((await app.http.request(src!)).status).toBe(200)
  })

  test.each([
    ['%PDF-1.7', 'PDF'],
    [' \n', 'vide'],
    [`# Long\n${'mot '.repeat(8000)}`, '30 000'],
  ])('nothing else (%#)', async (file, cause) => {
    const { app, send } = await open()
    expect((await send(file)).error.message).toContain(cause)
    expect(await app.db.lesson.count()).toBe(0)
  })
})

test('the demo’s revision course has tables, figures, formulas and quizzes', async () => {
  const app = await createTestApp()
  for (const _ of [1, 2]) await seedDemoRevision(app.deps)
  const [course, other] = (await app.visitor.catalogue.list.query({ kind: 'course' })).items
  const { lessons } = await (
    await createAdmin(app)
  ).api.admin.catalogue.preview.query({ id: course!.id })
  expect([lessons.length, other]).toEqual([6, undefined])
  for (const { body, marks, quiz } of lessons) {
    expect([
      body.includes('|'),
      marks!.length > 0,
      quiz!.length,
      unreadableFormulaIn(body),
    ]).toEqual([true, true, 3, undefined])
    expect(picturesIn(body)).toHaveLength(body.split('![').length - 1)
  }
})
