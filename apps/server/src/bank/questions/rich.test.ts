import { randomUUID, randomBytes } from 'node:crypto'
import { DAY } from '@champion/shared/time'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { drawFromSubject } from '../../games/together/stored-questions.ts'
import { ITEM } from '../../testing/desk.ts'
import { addQuestions, createAdmin, createPlayer, startPlay } from '../../testing/factories.ts'
import { createGuest } from '../../testing/free-side.ts'
import { addPicture, drawPicture, sendFile } from '../../testing/papers.ts'
import { codeOf, createTestApp, refusalOf } from '../../testing/test-app.ts'
import { createDuel, follow, openRoom } from '../../testing/together.ts'
import { questionsToCsv, questionsToJson } from '../formats/write-questions.ts'
import { exportQuestions } from './export-questions.ts'
import { FITS_A_POLL } from './quiz-poll.ts'

const RICH = {
  question: String.raw`Pour 5 $ ou 10 $, que vaut \(\frac{1}{2}x^2\) <b> ?`,
  options: [String.raw`\(\ce{H2O}\)`, String.raw`\(\sqrt{x+1}\)`, 'Rien'],
  answer: String.raw`\(\ce{H2O}\)`,
  explanation: String.raw`Secret : \(y_1\).`,
  category: 'Chimie',
}

async function open() {
  const app = await createTestApp()
  const admin = await createAdmin(app)
  const picture = { src: await addPicture(app, admin), description: 'Un rectangle' }
  const fill = async (pool: 'prize' | 'practice', more = {}) => {
    for (let index = 0; index < 5; index++)
      await admin.api.admin.questions.save.mutate({
        ...RICH,
        question: `${RICH.question} (${index})`,
        pool,
        ...more,
      })
  }
  return { app, admin, desk: admin.api.admin, picture, fill }
}

describe('formulas', () => {
  test('a play gets readable texts and drawn formulas, and nothing of the explanation', async () => {
    const { app, fill } = await open()
    await fill('prize')
    const { question } = await startPlay((await createPlayer(app)).api)

    expect(question.text).toMatch(/^Pour 5 \$ ou 10 \$, que vaut \(1\/2\)x² <b> \?/)
    expect(question.options.toSorted()).toEqual(['H₂O', 'Rien', '√(x+1)'].sort())
    expect(question.remainingMs).toBe(15_000)
    const html = new Map(question.display!.html).get(question.text)
    expect(html).toMatch(
      /^Pour 5\s\$ ou 10\s\$, que vaut <span role="math".*class="katex".* &#60;b&#62;/,
    )
    expect(JSON.stringify(question)).not.toContain('Secret')
  })

  test('an unreadable one is refused by name, and none can bring a link, a style or a macro', async () => {
    const { desk } = await open()
    const save = (tex: string) =>
      desk.questions.save.mutate({ ...RICH, question: `\\(${tex}\\)`, pool: 'practice' })
    expect((await refusalOf(save('\\frac{1'))).message).toContain(
      'formule illisible : « \\frac{1 »',
    )
    expect(await codeOf(save('\\def\\a{x}\\a'))).toBe('INVALID_INPUT')
    await save('\\href{javascript:a}{x}\\text{<img src=x onerror="a" style="b">}')
    const [saved] = (await desk.questions.search.query({})).items
    expect(new Map(saved!.display!.html).get(saved!.text)).not.toMatch(
      /<(?!\/?span)|<[^>]* style="/,
    )
  })

  test('a question stored before they existed keeps its backslashes, through an edit and an export', async () => {
    const { app, admin, desk } = await open()
    await addQuestions(app, 1, { pool: 'practice' })
    const text = String.raw`Que lit \(a\), ou \\(b\), pour $5$ ?`
    await app.db.question.updateMany({ data: { text } })
    const read = async () => (await desk.questions.search.query({})).items[0]!
    const { id, written, display } = await read()
    expect(display).toBeUndefined()
    await desk.questions.save.mutate({ ...written, id, category: 'Biologie', pool: 'practice' })
    expect([(await read()).text, (await read()).display]).toEqual([text, undefined])

    const file = questionsToCsv(await exportQuestions(app.deps))
    expect(await sendFile(app, admin, '/api/admin/questions/import', file)).toMatchObject({
      imported: 0,
      duplicates: 1,
    })
  })
})

describe('a timed question’s picture', () => {
  test('comes inside it, never before, and adds five seconds', async () => {
    const { app, admin, desk } = await open()
    for (const colour of ['#100', '#500', '#900', '#c00', '#f00']) {
      const picture = { src: await addPicture(app, admin, undefined, colour), description: colour }
      await desk.questions.save.mutate({ ...RICH, picture, pool: 'prize' })
    }
    const { api } = await createPlayer(app)
    const { playId, question } = await startPlay(api)
    expect(question).toMatchObject({
      startsInMs: 0,
      remainingMs: 20_000,
      display: { picture: { width: 60, height: 40 } },
    })
    expect(question.text).toContain(`[Image : ${question.display!.picture!.description}]`)
    expect(JSON.stringify(question).match(/data:image\/webp|\/pictures\//g)).toEqual([
      'data:image/webp',
    ])

    app.clock.advance(23_000)
    const first = await api.quiz.answer.mutate({
      playId,
      position: 1,
      choice: question.options.indexOf('H₂O'),
    })
    expect(first).toMatchObject({
      verdict: 'correct',
      next: { startsInMs: 1500, remainingMs: 20_000 },
    })
    app.clock.advance(1500 + 23_001)
    expect((await api.quiz.answer.mutate({ playId, position: 2, choice: 0 })).verdict).toBe(
      'timeout',
    )
  })

  test('reaches a duel, a room and a pack, with its passage, but no Telegram poll', async () => {
    const { app, picture, fill } = await open()
    await fill('practice', { picture, passage: String.raw`Un \souligne{mot}.` })
    const host = await createGuest(app)
    const shown = { passage: 'Un <u>mot</u>.', picture: { description: 'Un rectangle' } }
    expect((await host.api.duel.start.mutate(await createDuel(host))).question).toMatchObject({
      remainingMs: 50_000,
      display: shown,
    })
    expect((await host.api.practice.pack.query({ category: 'Chimie' })).questions[0]).toMatchObject(
      { answer: 'H₂O', display: shown },
    )
    await expect(drawFromSubject(app.deps, null, 1, { where: FITS_A_POLL })).rejects.toThrow(
      'pas assez',
    )

    const room = await openRoom(app, host, { setId: undefined, category: 'Chimie', seconds: 20 })
    const seat = await room.seat('Anaïs')
    const stream = await follow(app.http, seat.ticket)
    expect(JSON.stringify(await seat.state())).not.toContain('picture')
    await room.advance()
    await expect
      .poll(() => stream.view().question?.display.picture.src, { timeout: 20_000 })
      .toMatch(/^data:/)
    expect(await seat.state()).toMatchObject({ closesInMs: 56_500, question: { display: shown } })
    expect(stream.text).not.toContain('Secret')
    await room.advance()
    expect((await seat.state()).reveal!.display!.html).toEqual([
      ['Secret : y₁.', expect.stringContaining('katex')],
    ])
  })
})

describe('an uploaded picture', () => {
  test('is turned upright, stripped of its metadata and made light', async () => {
    const { app, admin } = await open()
    const noise = sharp(randomBytes(1600 * 1200 * 3), {
      raw: { width: 1600, height: 1200, channels: 3 },
    })
    const photo = await noise
      .withMetadata({ orientation: 6, exif: { IFD0: { Artist: 'Domicile de Grâce' } } })
      .jpeg()
      .toBuffer()
    const { src } = await sendFile(app, admin, '/api/admin/pictures', photo)
    const bytes = Buffer.from(await (await app.http.request(src)).arrayBuffer())

    const { format, width, height, exif } = await sharp(bytes).metadata()
    expect([format, height > width, exif, bytes.includes('Domicile')]).toEqual([
      'webp',
      true,
      undefined,
      false,
    ])
    expect(bytes.length).toBeLessThanOrEqual(24_000)
    expect(src).toContain(`-${width}x${height}.`)
  })

  test('is refused when it is none, is cut short or is a player’s drawing', async () => {
    const { app } = await open()
    const guest = await createGuest(app)
    const png = await drawPicture().png().toBuffer()
    for (const body of [
      '%PDF-1.7',
      png.subarray(0, 60),
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    ])
      expect((await sendFile(app, guest, '/api/pictures', body)).error.message).toContain('JPEG')
    expect(await app.db.file.count({ where: { userId: guest.id } })).toBe(0)
  })

  test('of a player stays in their set and its copy, and a full quota frees the unused', async () => {
    const { app } = await open()
    const guest = await createGuest(app)
    const picture = {
      src: await addPicture(app, guest, '/api/pictures'),
      description: 'Un rectangle',
    }
    const set = await guest.api.sets.create.mutate({
      requestId: randomUUID(),
      title: 'Formes',
      questions: [{ ...RICH, picture }],
    })
    expect(
      (await guest.api.sets.get.query(await guest.api.sets.copy.mutate(set))).questions,
    ).toEqual([{ ...RICH, picture }])

    await app.db.file.createMany({
      data: Array.from({ length: 299 }, () => ({
        format: 'webp',
        size: 1,
        userId: guest.id,
        createdAt: app.clock.now(),
      })),
    })
    const another = async () =>
      sendFile(app, guest, '/api/pictures', await drawPicture('#00f').png().toBuffer())
    expect((await another()).error.data.appCode).toBe('TOO_MANY_OWNED')
    app.clock.advance(2 * DAY)
    for (const { src } of [await another(), picture])
      expect((await app.http.request(src)).status).toBe(200)
    expect(await app.db.file.count({ where: { userId: guest.id } })).toBe(2)
  })

  test('never opens a book, whose file is stored beside it', async () => {
    const { app, admin, desk } = await open()
    const book = await desk.catalogue.create.mutate({ ...ITEM, kind: 'book', price: 1000 })
    await sendFile(app, admin, `/api/admin/books/${book.id}`, '%PDF-1.7')
    const { id } = await app.db.file.findFirstOrThrow({ where: { format: 'pdf' } })
    expect((await app.http.request(`/pictures/${id}-1x1.webp`)).status).toBe(404)
  })
})

test.each([questionsToCsv, questionsToJson])(
  'an export brings all of it into another bank (%#)',
  async (write) => {
    const { app, desk, picture, fill } = await open()
    await fill('prize', { picture, passage: String.raw`Un \souligne{mot}.`, chapter: 'Eau' })
    await addQuestions(app, 1)
    const writtenAt = async ({ questions }: typeof desk) =>
      (await questions.search.query({})).items.map(({ written }) => written)
    const [file, before] = [write(await exportQuestions(app.deps)), await writtenAt(desk)]

    const elsewhere = await createTestApp()
    const editor = await createAdmin(elsewhere)
    expect(await sendFile(elsewhere, editor, '/api/admin/questions/import', file)).toMatchObject({
      imported: 6,
      skipped: [],
    })
    expect(await writtenAt(editor.api.admin)).toEqual(before)
    expect((await elsewhere.http.request(picture.src)).status).toBe(200)
  },
)
