const WINDOWS_1252: Record<string, string> = { '€': '\x80', '’': '\x92', œ: '\x9c', '–': '\x96' }

/** The ways in which Windows, Excel and phones save a French text. */
export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16 BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[€’œ–]/g, (character) => WINDOWS_1252[character] ?? '?'),
      'latin1',
    ),
} satisfies Record<string, (text: string) => Buffer>

/** With no mark, UTF-16 is recognised only in a text that is mostly letters. */
export const USUAL_ENCODINGS = Object.entries(ENCODINGS).flatMap(([name, encode]) =>
  /^UTF-16 ..$/.test(name) ? [] : [encode],
)
