import { AppError } from '@champion/shared/errors'
import { plainTextOf, unreadableFormulaIn } from '@champion/shared/formula/render'
import { asMarkup } from '@champion/shared/markup'
import { MAX_PICTURE_DESCRIPTION, PICTURE_PATH } from '@champion/shared/pictures'
import type { Picture, RichParts, WrittenQuestion } from '@champion/shared/question'
import { foldText } from '@champion/shared/text'
import iconv from 'iconv-lite'
import { isDataUri } from '../../platform/files/data-uri.ts'
import { GARBLED_ACCENTS, isGarbled } from '../../platform/files/garbled.ts'
import { quote } from '../../platform/files/unreadable.ts'
import { mustKeepOrder } from './option-order.ts'
import { splitMarkup } from './split-markup.ts'

export interface QuestionDraft {
  question: string
  options: string[]
  answer: string
  category: string | null
  explanation: string | null
  pool: 'prize' | 'contest' | 'practice' | null
  /** True when shuffling would break an option such as « A et B ». */
  keepOrder: boolean
  chapter?: string
  rich?: RichParts
}

export interface RawDraft extends WrittenQuestion {
  pool?: string | null
}

export interface SkippedItem {
  where: string
  reason: string
}

export type CheckedDraft = { ok: true; draft: QuestionDraft } | { ok: false; reason: string }

const MIN_OPTIONS = 2
const MAX_OPTIONS = 6
const MAX_LENGTH = {
  question: 500,
  option: 200,
  category: 80,
  explanation: 1000,
  passage: 5000,
} as const
/** Markup is longer than what it shows. */
const MARKUP_GROWTH = 4
// Most texts are plain French, with nothing to compose or to mend.
const ALREADY_TIDY = /^[ -~\xa0-\xff’œ]*$/

export const NEEDS_MEDIA = 'Cette question dépend d’une image ou d’un média absent du fichier.'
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
  return trimmed.length > 2 * MAX_LENGTH.passage ? trimmed : trimmed.normalize('NFC')
}

function textProblem(label: string, text: string, maxLength: number): string | null {
  if (text.length > maxLength) return `${label} dépasse ${maxLength} caractères.`
  if (/(?![\t\n])[\p{Cc}\p{Surrogate}\ufffd]/u.test(text)) {
    return `${label} contient un caractère illisible.`
  }
  return isGarbled(text) ? GARBLED_ACCENTS : null
}

function markupProblem(label: string, markup: string, maxLength: number): string | null {
  if (!markup.includes('\\') || markup.length > MARKUP_GROWTH * maxLength)
    return textProblem(label, markup, maxLength)
  const formula = unreadableFormulaIn(markup)
  if (formula !== undefined) return `${label} contient une formule illisible : ${quote(formula)}.`
  return textProblem(label, markup, Infinity) ?? textProblem(label, plainTextOf(markup), maxLength)
}

function pictureProblem({ src, description }: Picture): string | null {
  if (!PICTURE_PATH.test(src) && !isDataUri(src)) return NEEDS_MEDIA
  if (!description) return 'Décrivez l’image, pour ceux qui ne peuvent pas la voir.'
  return textProblem('La description de l’image', description, MAX_PICTURE_DESCRIPTION)
}

function optionsProblem(options: readonly string[], answer: string): string | null {
  if (options.length < MIN_OPTIONS || options.length > MAX_OPTIONS) {
    return `Il faut de ${MIN_OPTIONS} à ${MAX_OPTIONS} propositions ; cette question en a ${options.length}.`
  }
  // Case and accents tell options apart (CO and Co, a and à); spacing does not.
  const seen = new Set<string>()
  for (const option of options) {
    const problem = markupProblem('Une proposition', option, MAX_LENGTH.option)
    if (problem) return problem
    const shown = plainTextOf(option).replace(/\s+/g, ' ')
    if (!shown.trim()) return `La proposition ${quote(option)} ne montre rien.`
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

const UNDESCRIBED = 'Figure de la question'

/** In a file, a detail that cannot be stored costs that detail, not the question. */
export function fitDetails(raw: RawDraft): { fitted: RawDraft; losses: string[] } {
  const losses: string[] = []
  function readable(markup: string): string {
    const formula = markup.length < MAX_LENGTH.passage * 2 && unreadableFormulaIn(markup)
    if (!formula) return markup
    losses.push(`La formule ${quote(formula)} est illisible : elle est gardée comme du texte.`)
    const asText = (whole: string): string =>
      unreadableFormulaIn(whole) === undefined ? whole : asMarkup(whole)
    return markup.replace(/\\+\([^]+?\\\)/g, asText)
  }
  const { kept: category, loss } = fitCategory(tidyText(raw.category))
  if (loss) losses.push(loss)
  const options = raw.options.map(readable)
  const explanation = readable(tidyText(raw.explanation))
  const problem = markupProblem('L’explication', explanation, MAX_LENGTH.explanation)
  if (problem) losses.push(`${problem} La question est gardée sans son explication.`)
  const description = tidyText(raw.picture?.description).slice(0, MAX_PICTURE_DESCRIPTION)
  if (raw.picture && !description)
    losses.push(
      'L’image n’a pas de description. Ajoutez-en une, pour ceux qui ne peuvent pas la voir.',
    )
  const fitted = {
    ...raw,
    question: readable(raw.question),
    options,
    answer: options[raw.options.indexOf(raw.answer)] ?? raw.answer,
    category,
    chapter: fitCategory(tidyText(raw.chapter)).kept,
    explanation: problem ? null : explanation,
    picture: raw.picture && { ...raw.picture, description: description || UNDESCRIBED },
  }
  return { fitted, losses }
}

/** The one validation of a question, imported or typed. Blank options are dropped. */
export function checkDraft(raw: RawDraft): CheckedDraft {
  const question = tidyText(raw.question)
  const options = raw.options.map(tidyText).filter(Boolean)
  const answer = tidyText(raw.answer)
  const category = tidyText(raw.category)
  const explanation = tidyText(raw.explanation)
  const chapter = tidyText(raw.chapter)
  const passage = tidyText(raw.passage)
  const picture = raw.picture && { ...raw.picture, description: tidyText(raw.picture.description) }
  const reason =
    (question ? null : 'Le texte de la question manque.') ??
    markupProblem('La question', question, MAX_LENGTH.question) ??
    optionsProblem(options, answer) ??
    textProblem('La catégorie', category, MAX_LENGTH.category) ??
    textProblem('Le chapitre', chapter, MAX_LENGTH.category) ??
    markupProblem('L’explication', explanation, MAX_LENGTH.explanation) ??
    markupProblem('Le texte à lire', passage, MAX_LENGTH.passage) ??
    (picture && pictureProblem(picture))
  if (reason) return { ok: false, reason }

  const pool = POOL_NAMES.get(foldText(raw.pool ?? ''))
  if (pool === undefined) {
    return {
      ok: false,
      reason: `La réserve ${quote(raw.pool ?? '')} est inconnue : écrivez « parties à gains », « concours » ou « entraînement ».`,
    }
  }
  const texts = splitMarkup({ question, options, answer, explanation, passage, picture })
  return {
    ok: true,
    draft: {
      ...texts,
      ...(chapter && { chapter }),
      category: category || null,
      pool,
      keepOrder: mustKeepOrder(texts.options),
    },
  }
}

/** For what is typed in a form. `place` names it among others. */
export function requireDraft(raw: RawDraft, place = ''): QuestionDraft {
  const checked = checkDraft(raw)
  if (checked.ok) return checked.draft
  throw new AppError('INVALID_INPUT', { cause: place + checked.reason })
}
