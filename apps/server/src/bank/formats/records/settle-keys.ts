import { quote } from '../../../platform/files/unreadable.ts'
import { SEVERAL_ANSWERS, type FileItem } from '../file-item.ts'
import { notAnOption, type SkippedItem } from '../question-draft.ts'
import { namesSeveral, readKey, resemblesOptions, type Position } from './key-readings.ts'
import type { KeyedRecord } from './read-record.ts'

/** What the keys that can be read only one way say about the habits of a file's author. */
interface Evidence {
  text: number
  /** `weak` keys sit among options that look like them, so they might be mistyped texts. */
  letter: { clear: number; weak: number }
  number: { clear: number; weak: number }
  /** Keys of 0 show counting from 0; keys equal to the number of options, counting from 1. */
  zeros: number
  lasts: number
}

const WEAK_KEYS_THAT_SETTLE = 3

function gatherEvidence(records: readonly (KeyedRecord | SkippedItem)[]): Evidence {
  const evidence: Evidence = {
    text: 0,
    letter: { clear: 0, weak: 0 },
    number: { clear: 0, weak: 0 },
    zeros: 0,
    lasts: 0,
  }
  for (const record of records) {
    if ('reason' in record || record.declared) continue
    const { options } = record
    const { text, position } = readKey(record.key, options)
    const possible = position && (position.slot === -1 || options[position.slot])
    if (text !== null && !possible) evidence.text++
    if (text !== null || !possible) continue
    evidence[position.style][resemblesOptions(position.style, options) ? 'weak' : 'clear']++
    if (position.slot === -1) evidence.zeros++
    if (position.style === 'number' && position.slot === options.length - 1) evidence.lasts++
  }
  return evidence
}

type Verdict = number | { reason: string }

function ambiguous({ key, listed }: KeyedRecord, { style }: Position): Verdict {
  const word = style === 'letter' ? 'lettre' : 'numéro'
  const fix = listed
    ? 'Écrivez toutes les bonnes réponses en entier, telles que dans les propositions.'
    : `Nommez la colonne « Bonne réponse (texte) » ou « Bonne réponse (${word}) ».`
  return {
    reason: `La bonne réponse ${quote(key)} peut être le texte d’une proposition ou sa position. ${fix}`,
  }
}

function unmatched({ key }: KeyedRecord): Verdict {
  return { reason: namesSeveral(key) ? SEVERAL_ANSWERS : notAnOption(key) }
}

function settle(record: KeyedRecord, evidence: Evidence): Verdict {
  const { key, options, declared } = record
  const { text, position } = readKey(key, options)
  if (declared && declared !== 'text' && namesSeveral(key)) return unmatched(record)
  if (!position || declared === 'text') return text ?? unmatched(record)
  const atPosition = options[position.slot] ? position.slot : null
  if (declared === position.style) return atPosition ?? unmatched(record)

  const { clear, weak } = evidence[position.style]
  const positions = clear + weak
  if (position.style === 'number' && position.slot < options.length) {
    // Programs count from 0 as often as from 1; people filling columns count from 1.
    const maybeIndex = record.listed && (positions > 0 || (record.typedNumber && !evidence.text))
    if ((evidence.zeros > 0 || maybeIndex) && evidence.lasts <= evidence.zeros) {
      return {
        reason: `Le fichier ne permet pas de savoir si la bonne réponse ${quote(key)} se compte à partir de 0 ou de 1. Écrivez son texte ou sa lettre.`,
      }
    }
  }
  if (atPosition === null || atPosition === text) return text ?? unmatched(record)
  if (text === null) {
    const doubtful = evidence.text > 0 && resemblesOptions(position.style, options)
    return doubtful ? ambiguous(record, position) : atPosition
  }
  if (positions === 0 && (evidence.text > 0 || record.listed)) return text
  if (evidence.text === 0 && (clear > 0 || weak >= WEAK_KEYS_THAT_SETTLE)) return atPosition
  return ambiguous(record, position)
}

/**
 * Turns each key into an option's text. A key such as `2` that is one option's text and another's
 * position follows the header, else the other keys if they all agree; otherwise it is skipped.
 */
export function* settleKeys(records: readonly (KeyedRecord | SkippedItem)[]): Generator<FileItem> {
  const evidence = gatherEvidence(records)
  for (const record of records) {
    if ('reason' in record) {
      yield record
      continue
    }
    const verdict = settle(record, evidence)
    if (typeof verdict === 'number') yield { ...record, answer: record.options[verdict] ?? '' }
    else yield { where: record.where, reason: verdict.reason }
  }
}
