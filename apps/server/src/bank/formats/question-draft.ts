import { foldText } from '@champion/shared/text'
import iconv from 'iconv-lite'
import { GARBLED_ACCENTS, isGarbled } from '../../platform/files/garbled.ts'
import { quote } from '../../platform/files/unreadable.ts'
import { mustKeepOrder } from './option-order.ts'

export interface QuestionDraft {
  question: string
  options: string[]
  answer: string
  category: string | null
  explanation: string | null
  pool: 'prize' | 'contest' | 'practice' | null
  /** True when shuffling would break an option such as « A et B ». */
  keepOrder: boolean
}

export interface RawDraft {
  question: string
  options: string[]
  answer: string
  category?: string | null
  explanation?: string | null
  pool?: string | null
}

export interface SkippedItem {
  where: string
  reason: string
}

export type CheckedDraft = { ok: true; draft: QuestionDraft } | { ok: false; reason: string }

const MIN_OPTIONS = 2
const MAX_OPTIONS = 6
const MAX_LENGTH = { question: 500, option: 200, category: 80, explanation: 1000 } as const
// Most texts are plain French, with nothing to compose or to mend.
const ALREADY_TIDY = /^[ -~\xa0-\xff’œ]*$/

export const NO_ANSWER = 'La bonne réponse n’est pas indiquée.'

const POOL_NAMES = new Map<string, QuestionDraft['pool']>([
  ['', null],
  ['prize', 'prize'],
  ['parties a gains', 'prize'],
  ['gains', 'prize'],
  ['contest', 'contest'],
  ['concours', 'contest'],
  ['practice', 'practice'],
  ['entrainement', 'practice'],
])

/** The stored form of a text: trimmed, with composed accents and one kind of line break. */
export function tidyText(text: string | null | undefined): string {
  if (!text) return ''
  if (ALREADY_TIDY.test(text)) return text.trim()
  // Published OpenQuizzDB files hold U+009C for œ, from an earlier wrong conversion.
  const trimmed = text
    .replace(/[\x80-\x9f]+/g, (controls) => iconv.decode(Buffer.from(controls, 'latin1'), 'cp1252'))
    .trim()
    .replace(/\r\n?/g, '\n')
  // Composing is quadratic in a run of accents, and a text this long is refused anyway.
  return trimmed.length > 3 * MAX_LENGTH.explanation ? trimmed : trimmed.normalize('NFC')
}

function textProblem(label: string, text: string, maxLength: number): string | null {
  if (text.length > maxLength) return `${label} dépasse ${maxLength} caractères.`
  if (/(?![\t\n])[\p{Cc}\p{Surrogate}\ufffd]/u.test(text)) {
    return `${label} contient un caractère illisible.`
  }
  return isGarbled(text) ? GARBLED_ACCENTS : null
}

function optionsProblem(options: readonly string[], answer: string): string | null {
  if (options.length < MIN_OPTIONS || options.length > MAX_OPTIONS) {
    return `Il faut de ${MIN_OPTIONS} à ${MAX_OPTIONS} propositions ; cette question en a ${options.length}.`
  }
  // Case and accents tell options apart (CO and Co, a and à); spacing does not.
  const seen = new Set<string>()
  for (const option of options) {
    const problem = textProblem('Une proposition', option, MAX_LENGTH.option)
    if (problem) return problem
    const shown = option.replace(/\s+/g, ' ')
    if (seen.has(shown)) return `La proposition ${quote(option)} figure deux fois.`
    seen.add(shown)
  }
  if (!answer) return NO_ANSWER
  return options.includes(answer) ? null : notAnOption(answer)
}

export function notAnOption(answer: string): string {
  return `La bonne réponse ${quote(answer)} ne correspond à aucune proposition.`
}

function fitCategory(category: string): { kept: string; loss: string | null } {
  const problem = textProblem('La catégorie', category, MAX_LENGTH.category)
  if (!problem) return { kept: category, loss: null }
  // A long theme is most often a name, then a subtitle.
  const name = /^.{2,80}?(?= ?[(:,\n]| [-–—] |\. )/.exec(category)?.[0]
  return name && !textProblem('', name, MAX_LENGTH.category)
    ? { kept: name, loss: `${problem} Elle devient ${quote(name)}.` }
    : { kept: '', loss: `${problem} La question est gardée sans sa catégorie.` }
}

/** In a file, a detail that cannot be stored costs that detail, not the question. */
export function fitDetails(raw: RawDraft): { fitted: RawDraft; losses: string[] } {
  const { kept: category, loss } = fitCategory(tidyText(raw.category))
  const problem = textProblem('L’explication', tidyText(raw.explanation), MAX_LENGTH.explanation)
  const losses = [loss, problem && `${problem} La question est gardée sans son explication.`]
  return {
    fitted: { ...raw, category, explanation: problem ? null : raw.explanation },
    losses: losses.filter((each) => each !== null),
  }
}

/** The one validation of a question, imported or typed. Blank options are dropped. */
export function checkDraft(raw: RawDraft): CheckedDraft {
  const question = tidyText(raw.question)
  const options = raw.options.map(tidyText).filter(Boolean)
  const answer = tidyText(raw.answer)
  const category = tidyText(raw.category)
  const explanation = tidyText(raw.explanation)
  const reason =
    (question ? null : 'Le texte de la question manque.') ??
    textProblem('La question', question, MAX_LENGTH.question) ??
    optionsProblem(options, answer) ??
    textProblem('La catégorie', category, MAX_LENGTH.category) ??
    textProblem('L’explication', explanation, MAX_LENGTH.explanation)
  if (reason) return { ok: false, reason }

  const pool = POOL_NAMES.get(foldText(raw.pool ?? ''))
  if (pool === undefined) {
    return {
      ok: false,
      reason: `La réserve ${quote(raw.pool ?? '')} est inconnue : écrivez « parties à gains », « concours » ou « entraînement ».`,
    }
  }
  return {
    ok: true,
    draft: {
      question,
      options,
      answer,
      category: category || null,
      explanation: explanation || null,
      pool,
      keepOrder: mustKeepOrder(options),
    },
  }
}
