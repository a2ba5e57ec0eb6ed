import { strToU8, zipSync } from 'fflate'
import { escapeHtml, markup } from '../../platform/telegram/html.ts'

const XML = '<?xml version="1.0" encoding="UTF-8"?>'

function page(title: string, body: string): Uint8Array {
  const head = markup`<head><title>${title}</title></head>`
  return strToU8(
    `${XML}<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="fr">${head}<body>${body}</body></html>`,
  )
}

/** An EPUB 3 book, from paragraphs under one `# title` and `## chapter` headings. */
export function buildEpub(identifier: string, source: string): Uint8Array {
  const blocks = source.trim().split(/\n{2,}/)
  const title = blocks[0]?.replace(/^# /, '') ?? ''
  const body = blocks.map((block, index) => {
    const level = /^#+(?= )/.exec(block)?.[0].length
    return level
      ? markup`<h${level} id="h${index}">${block.slice(level + 1)}</h${level}>`
      : markup`<p>${block}</p>`
  })
  const contents = blocks.map((block, index) =>
    block.startsWith('## ')
      ? markup`<li><a href="text.xhtml#h${index}">${block.slice(3)}</a></li>`
      : '',
  )
  const metadata = `<dc:identifier id="id">${escapeHtml(identifier)}</dc:identifier><dc:title>${escapeHtml(title)}</dc:title><dc:language>fr</dc:language><meta property="dcterms:modified">2026-01-01T00:00:00Z</meta>`
  const manifest =
    '<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/><item id="text" href="text.xhtml" media-type="application/xhtml+xml"/>'

  return zipSync({
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': strToU8(
      `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>`,
    ),
    'book.opf': strToU8(
      `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id"><metadata xmlns:dc="http://purl.org/dc/elements/1.1/">${metadata}</metadata><manifest>${manifest}</manifest><spine><itemref idref="text"/></spine></package>`,
    ),
    'nav.xhtml': page(title, `<nav epub:type="toc"><ol>${contents.join('')}</ol></nav>`),
    'text.xhtml': page(title, body.join('\n')),
  })
}
