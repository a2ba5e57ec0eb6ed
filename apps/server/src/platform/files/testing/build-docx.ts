import { escapeUTF8 } from 'entities'
import { strToU8, zipSync } from 'fflate'

const level = (depth: number, style: string, label: string): string =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${style}"/><w:lvlText w:val="${label}"/></w:lvl>`

const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`
const STYLES = '<w:styles><w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style></w:styles>'

/** `properties` is XML, such as `<w:b/>`. */
export const run = (text: string, properties = ''): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escapeUTF8(text)}</w:t></w:r>`

export const paragraph = (...runs: string[]): string => `<w:p>${runs.join('')}</w:p>`

/** A paragraph that Word labels by itself: `1.` at depth 0, `a)` at depth 1. */
export const listed = (depth: 0 | 1, ...runs: string[]): string =>
  paragraph(
    `<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>`,
    ...runs,
  )

export function table(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => `<w:tc>${paragraph(run(text))}</w:tc>`
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`
}

/** A minimal Word document of these paragraphs and tables. */
export function buildDocx(blocks: readonly string[]): Uint8Array {
  const body = `<w:document><w:body>${blocks.join('')}</w:body></w:document>`
  return zipSync({
    'word/document.xml': strToU8(body),
    'word/numbering.xml': strToU8(NUMBERING),
    'word/styles.xml': strToU8(STYLES),
  })
}
