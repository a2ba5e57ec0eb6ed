import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decodeText } from './decode-text.ts'
import { openFile } from './open-file.ts'
import { ENCODINGS } from './testing/encodings.ts'

describe('decodeText', () => {
  it.each(Object.entries(ENCODINGS))('reads %s', (_, encode) => {
    const text = 'L’œuf coûte 2 € – à Kinshasa\r\na;à'
    expect(decodeText(encode(text))).toBe(text)
  })

  it.each(Object.entries(ENCODINGS))('reads a long text in %s to its only accent', (_, encode) => {
    const text = `${'Quel lac borde Goma ?;Albert;Kivu\n'.repeat(10_000)}Tanganyika;Moéro`
    expect(decodeText(encode(text)).slice(-16)).toBe('Tanganyika;Moéro')
  })

  it('reads any Unicode text back', () => {
    const { 'Windows-1252': _, ...unicode } = ENCODINGS
    const encodings = fc.constantFrom(...Object.values(unicode))
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', maxLength: 8 }), encodings, (end, encode) => {
        const text = `Question;Options;Bonne réponse;Catégorie;Explication\n${end}.`
        expect(decodeText(encode(text))).toBe(text)
      }),
      { seed: 1 },
    )
  })

  it.each([
    ['a PDF', Buffer.from('%PDF-1.7'), /PDF/],
    ['an old workbook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), /ancien format/],
    ['an image', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /ni un texte/],
  ])('refuses %s and says why', (_, bytes, cause) => {
    expect(() => openFile(bytes)).toThrow(cause)
  })
})
