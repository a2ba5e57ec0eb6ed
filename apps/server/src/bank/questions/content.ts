import { displayOf } from '@champion/shared/formula/render'
import { asMarkup } from '@champion/shared/markup'
import {
  type Displayed,
  type QuestionContent,
  questionContent,
  type QuestionPrompt,
  questionPrompt,
  type WrittenQuestion,
} from '@champion/shared/question'

/** A question with its key in words, as practice and phones have it. */
export type SpelledQuestion = Omit<Displayed<QuestionContent>, 'text' | 'answerIndex'> & {
  question: string
  answer: string
}

/** A copy, or a row whose JSON is not read yet. */
type Stored = Omit<QuestionContent, 'rich'> & { rich?: unknown }

/** Leaves out all that a row or a copy has beside its content. */
export function contentOf(question: Stored): QuestionContent {
  const { rich, ...content } = questionContent.parse(question)
  return rich ? { ...content, rich } : content
}

/** For a screen. Holds nothing that tells the right answer. */
export function promptOf(question: QuestionPrompt): Displayed<QuestionPrompt> {
  const { rich, ...prompt } = questionPrompt.parse(question)
  return rich ? { ...prompt, display: displayOf(rich, [prompt.text, ...prompt.options]) } : prompt
}

/** For a screen that may show the key. */
export function displayed(question: Stored): Displayed<QuestionContent> {
  const { rich, ...content } = contentOf(question)
  const texts = [content.text, ...content.options, content.explanation]
  return rich ? { ...content, display: displayOf(rich, texts) } : content
}

export function spellOut(question: Stored): SpelledQuestion {
  const { text, answerIndex, ...content } = displayed(question)
  return { question: text, ...content, answer: content.options[answerIndex] ?? '' }
}

/** For an editor: saving it unchanged gives the same question. */
export function writtenOf(question: Stored): WrittenQuestion {
  const { text, answerIndex, explanation, category, rich = {}, ...content } = contentOf(question)
  const { markup, ...parts } = rich
  const sources = new Map(markup)
  const sourceOf = (plain: string): string => sources.get(plain) ?? asMarkup(plain)
  const options = content.options.map(sourceOf)
  return {
    question: sourceOf(text),
    options,
    answer: options[answerIndex] ?? '',
    explanation: explanation && sourceOf(explanation),
    category,
    ...parts,
  }
}
