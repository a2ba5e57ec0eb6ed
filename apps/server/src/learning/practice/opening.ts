import { idField } from '@champion/shared/fields'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { z } from 'zod'
import type { Deps } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'
import { type DailyChallenge, readDailyChallenge } from './daily-challenge.ts'
import { readFirstSeries } from './first-series.ts'
import type { PackQuestion } from './packs.ts'

/** A question in a page's own HTML. Its form carries all the state, so nothing is stored. */
export type Opening = {
  choices: number[]
  /** The question to show, with its verdict if it has a choice. */
  index: number
  /** For the form to send back. */
  state: string
} & (
  | ({ kind: 'challenge' } & Pick<DailyChallenge, 'day' | 'questions'>)
  | { kind: 'series'; category: string; questions: PackQuestion[] }
)

function readState<State>(form: URLSearchParams, shape: z.ZodType<State>): State | undefined {
  try {
    return shape.parse(JSON.parse(form.get('state') ?? ''))
  } catch {
    return undefined
  }
}

const challengeState = z.object({
  day: z.string(),
  /** Each question up to the one shown, as it was then. */
  seals: z.array(z.string()),
  choices: z.array(z.int().min(0).max(5)).max(QUESTIONS_PER_PLAY),
})

async function openChallenge(deps: Deps, form: URLSearchParams): Promise<Opening | null> {
  const { day, questions } = await readDailyChallenge(deps, null)
  if (questions.length === 0) return null
  const seals = questions.map(({ question, options }) =>
    sha256([question, ...options].join()).slice(0, 6),
  )
  const sent = readState(form, challengeState)
  const choice = form.has('choice') ? [Number(form.get('choice'))] : []
  const given = sent?.day === day ? [...sent.choices, ...choice] : []
  // A question that has been corrected or replaced since is asked again.
  const firstStale = given.findIndex(
    (each, place) =>
      sent?.seals[place] !== seals[place] || questions[place]?.options[each] === undefined,
  )
  const choices = firstStale === -1 ? given : given.slice(0, firstStale)
  const showsVerdict = choice.length > 0 && choices.length > 0 && firstStale === -1
  const index = choices.length - Number(showsVerdict)
  return {
    kind: 'challenge',
    day,
    questions,
    choices,
    index,
    state: JSON.stringify({ day, seals, choices }),
  }
}

const seriesState = z.object({ id: idField, options: z.array(z.string()).max(6) })

async function openSeries(
  deps: Deps,
  form: URLSearchParams,
  subject?: string,
): Promise<Opening | null> {
  const sent = readState(form, seriesState)
  const answer = form.has('choice') ? sent?.options[Number(form.get('choice'))] : undefined
  const { questions } = await readFirstSeries(deps, subject, answer && sent?.id)
  const [first] = questions
  if (!first) return null
  const isAnswered = answer !== undefined && first.id === sent?.id && first.options.includes(answer)
  // In the order that they had under the finger.
  if (isAnswered) first.options.sort((a, b) => sent.options.indexOf(a) - sent.options.indexOf(b))
  return {
    kind: 'series',
    category: subject ?? first.category,
    questions,
    choices: isAnswered ? [first.options.indexOf(answer)] : [],
    index: 0,
    state: JSON.stringify({ id: first.id, options: first.options }),
  }
}

/** For the home page, the challenge and a subject, which is where shared results lead. */
export async function readOpening(
  deps: Deps,
  path: string,
  form: URLSearchParams,
): Promise<Opening | null> {
  if (path === '/') return openSeries(deps, form)
  if (path === '/defi') return openChallenge(deps, form)
  const subject = /^\/entrainement\/([^/%\p{Cc}]{1,80})$/u.exec(path)?.[1]
  return subject ? openSeries(deps, form, subject) : null
}
