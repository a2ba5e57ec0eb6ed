import { strToU8, zipSync } from 'fflate'

/** One pixel. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

export const run = (text: string, style = '') =>
  `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`
export const paragraph = (content: string, style = '') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${content}</w:p>`
const part = (name: string, text: string) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`

export const INTEGRAL = `<m:oMath><m:nary>${part('sub', '0')}${part('sup', '1')}${part('e', 'x')}</m:nary></m:oMath>`
export const DRAWING =
  '<w:r><w:drawing><wp:docPr descr="Une courbe"/><a:blip r:embed="rId1"/></w:drawing></w:r>'

/** With the style `Titre1`, and the picture that `DRAWING` shows. */
export const richDocx = (blocks: string[]) =>
  zipSync({
    'word/document.xml': strToU8(`<w:document><w:body>${blocks.join('')}</w:body></w:document>`),
    'word/styles.xml': strToU8(
      '<w:styles><w:style w:styleId="Titre1"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style></w:styles>',
    ),
    'word/_rels/document.xml.rels': strToU8(
      '<Relationships><Relationship Id="rId1" Target="media/image1.png"/></Relationships>',
    ),
    'word/media/image1.png': Buffer.from(PNG, 'base64'),
  })
