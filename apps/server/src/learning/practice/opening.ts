import { isDeepStrictEqual } from 'node:util'
import { idField } from '@champion/shared/fields'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { SERIES_LENGTH } from '@champion/shared/practice'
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

const choicesField = z.array(z.int().min(0).max(5))

/** The answers given so far, up to the first whose question has been corrected or replaced since. */
function advance(
  form: URLSearchParams,
  before: number[] | undefined,
  questions: { options: string[] }[],
  isUnchanged: (place: number) => boolean,
): Pick<Opening, 'choices' | 'index'> {
  const choice = form.has('choice') ? [Number(form.get('choice'))] : []
  const given = before ? [...before, ...choice] : []
  const firstStale = given.findIndex(
    (each, place) => !isUnchanged(place) || questions[place]?.options[each] === undefined,
  )
  const choices = firstStale === -1 ? given : given.slice(0, firstStale)
  const showsVerdict = choice.length > 0 && choices.length > 0 && firstStale === -1
  return { choices, index: choices.length - Number(showsVerdict) }
}

const challengeState = z.object({
  day: z.string(),
  /** Each question up to the one shown, as it was then. */
  seals: z.array(z.string()),
  choices: choicesField.max(QUESTIONS_PER_PLAY),
})

async function openChallenge(deps: Deps, form: URLSearchParams): Promise<Opening | null> {
  const { day, questions } = await readDailyChallenge(deps, null)
  if (questions.length === 0) return null
  const seals = questions.map(({ question, options }) =>
    sha256([question, ...options].join()).slice(0, 6),
  )
  const sent = readState(form, challengeState)
  const { choices, index } = advance(
    form,
    sent?.day === day ? sent.choices : undefined,
    questions,
    (place) => sent?.seals[place] === seals[place],
  )
  return {
    kind: 'challenge',
    day,
    questions,
    choices,
    index,
    state: JSON.stringify({ day, seals, choices }),
  }
}

const seriesState = z.object({
  /** Each question up to the one shown. */
  asked: z.array(z.object({ id: idField, options: z.array(z.string()).max(6) })).max(SERIES_LENGTH),
  choices: choicesField.max(SERIES_LENGTH),
})

async function openSeries(
  deps: Deps,
  form: URLSearchParams,
  subject?: string,
): Promise<Opening | null> {
  const sent = readState(form, seriesState)
  const { questions } = await readFirstSeries(
    deps,
    subject,
    sent?.asked.map(({ id }) => id),
  )
  const [first] = questions
  if (!first) return null
  const isUnchanged = questions.map((question, place) => {
    const { id, options = [] } = sent?.asked[place] ?? {}
    const isSame =
      id === question.id && isDeepStrictEqual(options.toSorted(), question.options.toSorted())
    // In the order that they had under the finger.
    if (isSame) question.options = options
    return isSame
  })
  const { choices, index } = advance(
    form,
    sent?.choices,
    questions,
    (place) => isUnchanged[place] === true,
  )
  const asked = questions.slice(0, index + 1).map(({ id, options }) => ({ id, options }))
  return {
    kind: 'series',
    category: subject ?? first.category,
    questions,
    choices,
    index,
    // From the result, the form starts another series.
    state: index < questions.length ? JSON.stringify({ asked, choices }) : '',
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
