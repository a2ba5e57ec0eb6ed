import { plainTextOf } from '@champion/shared/formula/render'
import { hasMarks } from '@champion/shared/markup'
import type { RichParts, WrittenQuestion } from '@champion/shared/question'
import { asksAboutUnderline } from './formula-marks.ts'

interface PlainQuestion extends Pick<WrittenQuestion, 'question' | 'options' | 'answer'> {
  explanation: string | null
  rich?: RichParts
}

/** Gives texts that read alone, for Telegram, exports and older screens, and keeps the rest beside. */
export function splitMarkup(written: WrittenQuestion): PlainQuestion {
  const { passage, picture } = written
  const sources = new Map<string, string>()
  function plain(markup: string, ending = '', underline?: string): string {
    const text = plainTextOf(markup, underline) + ending
    if (ending || hasMarks(markup)) sources.set(text, markup)
    return text
  }
  const texts = {
    question: plain(
      written.question,
      picture ? `\n[Image : ${picture.description}]` : '',
      asksAboutUnderline(written.question) ? '_' : '',
    ),
    options: written.options.map((option) => plain(option)),
    answer: plainTextOf(written.answer),
    explanation: plain(written.explanation ?? '') || null,
  }
  if (sources.size === 0 && !passage) return texts
  // Sorted, as the order written could tell the key.
  const markup = [...sources].sort(([one], [other]) => (one < other ? -1 : 1))
  return { ...texts, rich: { markup, ...(passage && { passage }), ...(picture && { picture }) } }
}
