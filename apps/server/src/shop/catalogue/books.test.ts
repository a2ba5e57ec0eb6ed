import { randomUUID } from 'node:crypto'
import { HOUR } from '@champion/shared/time'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { buildEpub } from '../../desk/demo/epub.ts'
import { addCourse, bearer, ITEM, openDesk, upload } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { seededRandom } from '../../testing/fakes.ts'
import { codeOf } from '../../testing/test-app.ts'

const CHUNK = 256 * 1024

function pdfOf(size: number) {
  const random = seededRandom(size)
  const bytes = Buffer.from(Uint8Array.from({ length: size }, () => random() * 256))
  bytes.write('%PDF-1.7')
  return bytes
}

async function draftBook() {
  const opened = await openDesk({ balance: 2000 })
  const { app, admin, desk } = opened
  const book = { ...ITEM, title: 'L’Été "indien"', kind: 'book' as const, price: 2000 }
  const { id } = await desk.catalogue.create.mutate(book)
  const send = (body: Uint8Array | string) => upload(app, admin, `/api/admin/books/${id}`, body)
  const stored = async () => [await app.db.file.count(), await app.db.fileChunk.count()]
  return { ...opened, id, send, stored }
}

async function boughtBook(file: Uint8Array) {
  const book = await draftBook()
  const { app, desk, player, id } = book
  await book.send(file)
  await desk.catalogue.setPublished.mutate({ id, isPublished: true })
  await player.api.catalogue.buy.mutate({ id, expectedPrice: 2000 })
  const { path } = await player.api.catalogue.downloadLink.mutate({ id })
  const download = async (headers = {}, from = path) => {
    const response = await app.http.request(from, { headers })
    const bytes = Buffer.from(await response.arrayBuffer())
    return { status: response.status, headers: Object.fromEntries(response.headers), bytes }
  }
  return { ...book, path, download }
}

describe('uploading a book', () => {
  test('knows a PDF and an EPUB by content, and keeps only the latest file', async () => {
    const { desk, send, stored } = await draftBook()

    await send(pdfOf(CHUNK + 1))
    expect(await desk.catalogue.list.query()).toMatchObject([
      { file: { format: 'pdf', size: CHUNK + 1 } },
    ])
    expect(await stored()).toEqual([1, 2])

    await send(buildEpub('urn:test', '# Titre'))
    expect(await desk.catalogue.list.query()).toMatchObject([{ file: { format: 'epub' } }])
    expect(await stored()).toEqual([1, 1])
  })

  test('refuses other files and other items, and leaves nothing behind', async () => {
    const { app, admin, send, stored } = await draftBook()
    for (const file of ['', '<html>%PDF-1.7', zipSync({ 'word/document.xml': strToU8('<w/>') })]) {
      expect(await (await send(file)).json()).toMatchObject({
        error: { data: { appCode: 'FILE_UNREADABLE' } },
      })
    }
    for (const id of [await addCourse(admin), randomUUID()])
      expect((await upload(app, admin, `/api/admin/books/${id}`, pdfOf(100))).status).toBe(404)

    expect(await stored()).toEqual([0, 0])
  })

  test.each([
    ['declared too large', '%PDF-', { 'Content-Length': '50000001' }, 413, 0],
    ['of the wrong type', 'MZ', {}, 400, 1],
    ['that never ends', '%PDF-', {}, 413, 51],
  ])('stops reading a file %s', async (_, start, headers, status, megabytes) => {
    const { app, admin, id, stored } = await draftBook()
    const megabyte = Buffer.alloc(1_000_000, start)
    let read = 0
    const body = new ReadableStream(
      {
        pull(controller) {
          read++
          controller.enqueue(megabyte)
        },
      },
      { highWaterMark: 0 },
    )

    const response = await app.http.request(`/api/admin/books/${id}`, {
      method: 'POST',
      headers: { ...bearer(admin), ...headers },
      body,
      duplex: 'half',
    } as RequestInit)

    expect([response.status, read]).toEqual([status, megabytes])
    expect(await stored()).toEqual([0, 0])
  })
})

describe('downloading a book', () => {
  test('gives a file of several chunks back whole, and by any range', async () => {
    const size = 2 * CHUNK + 1000
    const file = pdfOf(size)
    const { download } = await boughtBook(file)

    const whole = await download()
    expect(whole.bytes.equals(file)).toBe(true)
    expect(whole.headers).toMatchObject({
      'content-type': 'application/pdf',
      'content-length': String(size),
      'content-disposition': 'attachment; filename="l-ete-indien.pdf"',
    })

    for (const [range, start, end] of [
      ['0-0', 0, 0],
      [`${CHUNK - 1}-${CHUNK}`, CHUNK - 1, CHUNK],
      [`${CHUNK}-${2 * CHUNK - 1}`, CHUNK, 2 * CHUNK - 1],
      ['1000-', 1000, size - 1],
      ['-10', size - 10, size - 1],
      [`${size - 1}-99999999`, size - 1, size - 1],
    ] as const) {
      const { status, headers, bytes } = await download({ Range: `bytes=${range}` })
      expect([status, headers['content-range']]).toEqual([206, `bytes ${start}-${end}/${size}`])
      expect(bytes.equals(file.subarray(start, end + 1))).toBe(true)
    }
    expect((await download({ Range: `bytes=${size}-` })).status).toBe(416)
  })

  test('starts over, and does not mix two files, when the book was replaced', async () => {
    const { download, send } = await boughtBook(pdfOf(2000))
    const resume = { Range: 'bytes=1000-', 'If-Range': (await download()).headers.etag }
    expect((await download(resume)).status).toBe(206)

    await send(pdfOf(3000))

    expect(await download(resume)).toMatchObject({ status: 200, bytes: pdfOf(3000) })
  })

  test('needs a purchase', async () => {
    const { app, id } = await boughtBook(pdfOf(100))
    const { api } = await createPlayer(app)
    expect(await codeOf(api.catalogue.downloadLink.mutate({ id }))).toBe('ITEM_NOT_OWNED')
    expect(await codeOf(app.visitor.catalogue.downloadLink.mutate({ id }))).toBe('SIGN_IN_REQUIRED')
  })

  test('a link lasts an hour, and no part of it can be changed', async () => {
    const { app, admin, player, id, path, download } = await boughtBook(pdfOf(100))
    app.clock.advance(HOUR)
    expect((await download()).status).toBe(200)
    const altered = await Promise.all(
      [
        path.replace('/books/1', '/books/2'),
        path.replace(id, randomUUID()),
        path.replace(player.id, admin.id),
        path.replace(/\.[^.]+\/(?=[^/]+$)/, './'),
      ].map((link) => download({}, link)),
    )

    app.clock.advance(1)
    const expired = await download()

    expect(expired.status).toBe(400)
    expect(expired.bytes.toString()).toContain('lien')
    for (const { status, bytes } of altered) expect([status, bytes]).toEqual([400, expired.bytes])
  })

  test('a link stops working when the purchase is gone', async () => {
    const { app, download } = await boughtBook(pdfOf(100))
    await app.db.purchase.deleteMany()
    expect((await download()).status).toBe(403)
  })
})
