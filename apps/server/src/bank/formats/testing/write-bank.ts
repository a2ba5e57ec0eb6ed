import { escapeUTF8 } from 'entities'
import fc from 'fast-check'
import {
  buildDocx,
  listed,
  paragraph,
  run,
  table,
} from '../../../platform/files/testing/build-docx.ts'
import { buildXlsx } from '../../../platform/files/testing/build-xlsx.ts'
import { csvLine } from '../../../platform/files/write-csv.ts'

export interface Written {
  question: string
  options: string[]
  right: number
}

type Bank = readonly Written[]

const PLAIN = ['Kivu', 'Le Nil', 'l’été', 'Œuvre', 'à Goma', 'Vrai', '25 %', '1960', 'H₂O', '3,14']
/** Texts that look like a key, a label, a mark or some format's syntax. */
const AWKWARD =
  '0|1|2|3|4|A|B|c|a|à|A et B|A. Camus|a - b|1. Un|x = 2|2*3|-1|{x}|~5|#1|a;b|a, b|"Ngando"|a < b|R & D|N*'

function bankOf(texts: readonly string[]): fc.Arbitrary<Bank> {
  const text = fc.constantFrom(...texts)
  const item = fc.tuple(text, fc.uniqueArray(text, { minLength: 2, maxLength: 6 }), fc.nat())
  return fc.array(item, { minLength: 1, maxLength: 6 }).map((items) =>
    items.map(([topic, options, pick], index) => ({
      question: `Que dit la leçon ${index + 1} de ${topic} ?`,
      options,
      right: pick % options.length,
    })),
  )
}

export const plainBank = bankOf(PLAIN)
export const awkwardBank = bankOf([...PLAIN.slice(0, 3), ...AWKWARD.split('|')])

export const answerOf = ({ options, right }: Written) => options[right]!
const letter = (slot: number) => 'abcdef'[slot]!
const letterKey = ({ right }: Written) => letter(right).toUpperCase()

function rowsOf(bank: Bank, keyHeader: string, key: (item: Written) => string) {
  const cells = ({ options }: Written) => Array.from('ABCDEF', (_, slot) => options[slot] ?? '')
  return [
    ['Question', ...'ABCDEF'.split(''), keyHeader],
    ...bank.map((item) => [item.question, ...cells(item), key(item)]),
  ]
}

const csv = (keyHeader: string, key: (item: Written) => string) => (bank: Bank) =>
  rowsOf(bank, keyHeader, key).map(csvLine).join('')

function typed(
  bank: Bank,
  mark: (line: string) => string,
  ending: (item: Written) => string[] = () => [],
) {
  const lines = bank.flatMap((item, index) => [
    `${index + 1}. ${item.question}`,
    ...item.options.map((option, slot) =>
      (slot === item.right ? mark : String)(`${letter(slot)}) ${option}`),
    ),
    ...ending(item),
    '',
  ])
  return lines.join('\n')
}

const gift = (text: string) => text.replace(/[~=#{}:]/g, '\\$&')
const xml = (text: string) => `<text>${escapeUTF8(text)}</text>`

/** Each way of writing a bank in which the file itself says how to read its keys. */
export const WRITERS: Record<string, (bank: Bank) => string | Uint8Array> = {
  'CSV, by text': csv('Bonne réponse (texte)', answerOf),
  'CSV, by letter': csv('Bonne réponse (lettre)', letterKey),
  'CSV, from 0': csv('Bonne réponse (0-5)', ({ right }) => String(right)),
  'CSV, from 1': csv('Bonne réponse (1-6)', ({ right }) => String(right + 1)),
  xlsx: (bank) => buildXlsx({ Feuil1: rowsOf(bank, 'Réponse', letterKey) }),
  JSON: (bank) =>
    JSON.stringify(
      bank.map((item) => ({ ...item, right: undefined, answer: answerOf(item) })),
      null,
      1,
    ),
  GIFT: (bank) =>
    bank
      .map(({ question, options, right }) => {
        const marked = options.map((option, slot) => (slot === right ? '=' : '~') + gift(option))
        return `${gift(question)} {\n${marked.join('\n')}\n}\n`
      })
      .join('\n'),
  'Moodle XML': (bank) => {
    const items = bank.map(({ question, options, right }) => {
      const answers = options.map(
        (option, slot) => `<answer fraction="${slot === right ? 100 : 0}">${xml(option)}</answer>`,
      )
      return `<question type="multichoice"><questiontext>${xml(question)}</questiontext>${answers.join('')}</question>`
    })
    return `<?xml version="1.0"?>\n<quiz>\n${items.join('\n')}\n</quiz>`
  },
  Aiken: (bank) => typed(bank, String, (item) => [`ANSWER: ${letterKey(item)}`]),
  'text, with a star first': (bank) => typed(bank, (line) => `*${line}`),
  'text, with a star last': (bank) => typed(bank, (line) => `${line} *`),
  'text, with a tick': (bank) => typed(bank, (line) => `${line} ✓`),
  'text, with « Réponse »': (bank) =>
    typed(bank, String, ({ right }) => [`Réponse : ${letter(right)}`]),
  'text, with a « Corrigé »': (bank) =>
    `${typed(bank, String)}\nCorrigé\n${bank.map(({ right }, index) => `${index + 1}. ${letter(right)}`).join('\n')}`,
  'Markdown, in bold': (bank) => typed(bank, (line) => `**${line}**`),
  'Word, in bold': (bank) =>
    buildDocx([
      paragraph(run('Interrogation')),
      ...bank.flatMap(({ question, options, right }) => [
        listed(0, run(question, '<w:b/>')),
        ...options.map((option, slot) => listed(1, run(option, slot === right ? '<w:b/>' : ''))),
      ]),
    ]),
  'Word, in a table': (bank) => buildDocx([table(rowsOf(bank, 'Réponse', letterKey))]),
}
