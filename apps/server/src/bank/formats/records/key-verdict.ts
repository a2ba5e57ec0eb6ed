import { quote } from '../../../platform/files/unreadable.ts'
import { SEVERAL_ANSWERS } from '../file-item.ts'
import type { KeyStyle } from '../key-question.ts'
import { notAnOption } from '../question-draft.ts'
import type { Counting, Evidence } from './key-evidence.ts'
import { namesSeveral, type Position, resemblesOptions } from './key-readings.ts'
import type { KeyedRecord } from './read-record.ts'

export type Doubt = 'text-or-position' | 'unsaid' | 'disputed'

/** The slot of the right option, or why there is none. A `doubt` can be lifted by asking. */
export type Verdict = number | { reason: string; doubt?: Doubt }

const WEAK_KEYS_THAT_SETTLE = 3

function textOrPosition({ key, listed }: KeyedRecord, { style }: Position): Verdict {
  const word = style === 'letter' ? 'lettre' : 'numéro'
  const fix = listed
    ? 'Écrivez toutes les bonnes réponses en entier, telles que dans les propositions.'
    : `Nommez la colonne « Bonne réponse (texte) » ou « Bonne réponse (${word}) ».`
  return {
    doubt: 'text-or-position',
    reason: `La bonne réponse ${quote(key)} peut être le texte d’une proposition ou sa position. ${fix}`,
  }
}

function zeroOrOne({ key }: KeyedRecord, doubt: Doubt): Verdict {
  return {
    doubt,
    reason: `Le fichier ne permet pas de savoir si la bonne réponse ${quote(key)} se compte à partir de 0 ou de 1. Écrivez son texte ou sa lettre.`,
  }
}

function unmatched({ key }: KeyedRecord): Verdict {
  return { reason: namesSeveral(key) ? SEVERAL_ANSWERS : notAnOption(key) }
}

function slotAt({ style, slot }: Position, options: string[], isFromZero: boolean): number | null {
  const counted = style === 'number' && isFromZero ? slot + 1 : slot
  return options[counted] ? counted : null
}

/** Programs count from 0 as often as from 1; people filling columns count from 1. */
function mayBeIndex(
  { header, listed, typedNumber, isIndex }: KeyedRecord,
  evidence: Evidence,
): boolean {
  if (isIndex) return true
  if (header.kind === 'number' || !listed) return false
  return evidence.number.clear + evidence.number.weak > 0 || (typedNumber && evidence.text === 0)
}

/** Follows the header, else the other keys if they all agree. */
export function verdictByEvidence(
  record: KeyedRecord,
  evidence: Evidence,
  counting: Counting,
): Verdict {
  const { key, options, header } = record
  const { text, position } = record.readings
  if (header.kind && header.kind !== 'text' && namesSeveral(key)) return unmatched(record)
  if (!position || header.kind === 'text') return text ?? unmatched(record)
  if (position.style === 'number' && position.slot < options.length) {
    if (counting === 'disputed' || (counting === 'unsaid' && mayBeIndex(record, evidence))) {
      return zeroOrOne(record, counting)
    }
  }
  const atPosition = slotAt(position, options, counting === 0)
  if (header.kind === position.style) return atPosition ?? unmatched(record)
  if (atPosition === null || atPosition === text) return text ?? unmatched(record)
  if (text === null) {
    const doubtful = evidence.text > 0 && resemblesOptions(position.style, options)
    return doubtful ? textOrPosition(record, position) : atPosition
  }
  const { clear, weak } = evidence[position.style]
  if (clear + weak === 0 && (evidence.text > 0 || record.listed)) return text
  if (evidence.text === 0 && (clear > 0 || weak >= WEAK_KEYS_THAT_SETTLE)) return atPosition
  return textOrPosition(record, position)
}

/** Follows the admin's word. A key in another style is read only if it has one meaning. */
export function verdictByStyle(record: KeyedRecord, keys: KeyStyle): Verdict {
  const { key, options } = record
  const { text, position } = record.readings
  if (keys === 'text' || record.isAnswerText) return text ?? unmatched(record)
  if (!position) return namesSeveral(key) ? unmatched(record) : (text ?? unmatched(record))
  const atPosition = slotAt(position, options, keys === 'from-0')
  if ((keys === 'letter') === (position.style === 'letter')) return atPosition ?? unmatched(record)
  if (atPosition === null || atPosition === text) return text ?? unmatched(record)
  if (position.style === 'number') return zeroOrOne(record, 'unsaid')
  return text === null ? atPosition : textOrPosition(record, position)
}
