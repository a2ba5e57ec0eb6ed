import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { openDesk } from '../../testing/desk.ts'
import { seedDemoCatalogue } from './demo-catalogue.ts'
import { buildEpub } from './epub.ts'

const TEXT = String.raw`(?:[^<>&]|&(?:amp|lt|gt|quot);)*`
const ATTRIBUTES = String.raw`(?: [\w:-]+="[^<>&"]*")*`
const INNERMOST = new RegExp(String.raw`<([\w:]+)${ATTRIBUTES}(?:/>|>${TEXT}</\1>)`, 'g')

/** Removes the innermost elements until none is left: well-formed XML leaves its declaration. */
function leftOver(xml: string): string {
  const rest = xml.replace(INNERMOST, '')
  return rest === xml ? xml : leftOver(rest)
}

function expectWellFormed(epub: Uint8Array) {
  // Readers look for the media type at this very place, uncompressed.
  expect(strFromU8(epub.subarray(30, 58))).toBe('mimetypeapplication/epub+zip')
  const { mimetype: _, ...parts } = unzipSync(epub)
  const read = (name: string) => strFromU8(parts[name]!)
  for (const name of Object.keys(parts)) {
    expect(leftOver(read(name))).toBe('<?xml version="1.0" encoding="UTF-8"?>')
    for (const [, file, anchor] of read(name).matchAll(/(?:href|full-path)="([^"#]+)#?(\w*)"/g)) {
      expect(read(file!)).toContain(anchor && `id="${anchor}"`)
    }
  }
  expect(read('nav.xhtml')).toContain('<li>')
}

test('every demo item can be bought and read', async () => {
  const total = FALLBACK_ITEMS.reduce((sum, { price }) => sum + price, 0)
  const { app, player } = await openDesk({ balance: total })
  const { catalogue } = player.api
  await seedDemoCatalogue(app.deps)

  async function buyAll(kind: 'course' | 'book') {
    const { items } = await catalogue.list.query({ kind })
    for (const { id, price } of items) await catalogue.buy.mutate({ id, expectedPrice: price })
    return items
  }

  for (const { id } of await buyAll('course')) {
    const { lessons } = await catalogue.course.query({ id })
    expect(lessons.map(({ body }) => body.length > 500)).toEqual([true, true, true])
  }
  for (const { id } of await buyAll('book')) {
    const response = await app.http.request((await catalogue.downloadLink.mutate({ id })).path)
    expectWellFormed(new Uint8Array(await response.arrayBuffer()))
  }
  expect(await catalogue.library.query()).toMatchObject(
    FALLBACK_ITEMS.map(({ title }) => ({ title })),
  )
  expect(await player.balance()).toBe(0)
})

test('a restart adds no demo item and undoes no admin’s change', async () => {
  const { app, desk } = await openDesk()
  await seedDemoCatalogue(app.deps)
  const { id } = (await desk.catalogue.list.query())[0]!
  await desk.catalogue.setPublished.mutate({ id, isPublished: false })
  const before = await desk.catalogue.list.query()

  await seedDemoCatalogue(app.deps)

  expect(await desk.catalogue.list.query()).toEqual(before)
})

test('markup in a book’s text stays text', () => {
  expectWellFormed(buildEpub('urn:a&b', '# A & <B>\n\n## "1" < 2\n\n</p><script>'))
})
