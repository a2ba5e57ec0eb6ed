import { randomUUID } from 'node:crypto'
import { BALANCED } from '@champion/shared/economy'
import { isAppError } from '@champion/shared/errors'
import { breakEvenAccuracy, type LiveQuestion } from '@champion/shared/play'
import type { Settings } from '@champion/shared/settings'
import { addMs, DAY, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import type { Actor } from '../../platform/actor.ts'
import type { EntryType } from '../../platform/database/generated/enums.ts'
import { type Random, shuffled } from '../../platform/random.ts'
import { closeContest, openContest, SATURDAY } from '../../testing/contests.ts'
import { isPostgres } from '../../testing/database.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  rightChoice,
  wrongChoice,
} from '../../testing/factories.ts'
import { MONDAY, seededRandom } from '../../testing/fakes.ts'
import { changeSettings } from '../../testing/plays.ts'
import type { TestApp } from '../../testing/test-app.ts'
import { enterContest } from '../contest/enter-contest.ts'
import { answerContestQuestion, startAttempt } from '../contest/play-contest.ts'
import type { OpenQuestion } from '../engine/play.engine.ts'
import { answerPrizeQuestion } from '../quiz/quiz.service.ts'
import { startPlay } from '../quiz/start-play.ts'
import { readPrizesToday } from './prize-budget.ts'

const SEED = 2027
const PLAYERS = 200
const STRONG = { count: 4, accuracy: 0.9, playsPerDay: 30 }
/** Plays that start together, before any of them ends. */
const IN_FLIGHT = 10

interface Pupil extends Actor {
  accuracy: number
  isStrong: boolean
}

/** Drawn ahead of the play, so that both weeks see the same wishes and the same luck. */
interface Attempt {
  pupil: Pupil
  knows: boolean[]
}

const attemptBy = (pupil: Pupil, random: Random): Attempt => ({
  pupil,
  knows: Array.from({ length: 5 }, () => random() < pupil.accuracy),
})

async function enrol(app: TestApp, random: Random) {
  const pupils: Pupil[] = []
  for (let index = 0; index < PLAYERS; index++) {
    const isStrong = index < STRONG.count
    const accuracy = isStrong ? STRONG.accuracy : 0.3 + 0.4 * random()
    const { id } = await createPlayer(app, { balance: 10_000 })
    pupils.push({ userId: id, via: 'web', accuracy, isStrong })
  }
  return pupils
}

/** Everyone's first play, then everyone's second, and so on, in groups that play at once. */
function planDay(pupils: Pupil[], random: Random) {
  const wishes = pupils.map(({ isStrong }) =>
    isStrong ? STRONG.playsPerDay : random() < 0.5 ? 0 : 1 + Math.floor(random() * 5),
  )
  const groups: Attempt[][] = []
  for (let round = 0; round < STRONG.playsPerDay; round++) {
    const keen = pupils.filter((_, index) => wishes[index]! > round)
    const attempts = shuffled(keen, random).map((pupil) => attemptBy(pupil, random))
    while (attempts.length > 0) groups.push(attempts.splice(0, IN_FLIGHT))
  }
  return groups
}

const atOnce = ({ clock }: TestApp['deps']) => ({
  receivedAt: clock.now(),
  servedFrom: clock.now(),
})

/** A player who is refused a trial pays instead. Null when a cap turns them away. */
async function tryToStart(
  app: TestApp,
  pupil: Pupil,
  skipTrial = false,
): Promise<OpenQuestion | null> {
  try {
    return await startPlay(
      app.deps,
      pupil,
      { requestId: randomUUID(), skipTrial },
      atOnce(app.deps),
      false,
    )
  } catch (error) {
    const code = isAppError(error) && error.code
    if (code === 'TRIAL_BUDGET_REACHED') return tryToStart(app, pupil, true)
    if (code === 'DAILY_BUDGET_REACHED' || code === 'DAILY_WINS_REACHED') return null
    throw error
  }
}

async function answerAll(
  { deps }: TestApp,
  answer: typeof answerContestQuestion,
  { pupil, knows }: Attempt,
  open: OpenQuestion,
) {
  for (let question: LiveQuestion | null = open.question; question;) {
    const position: number = question.position
    const choice: number = (knows[position - 1] ? rightChoice : wrongChoice)(question)
    question = (
      await answer(
        deps,
        pupil,
        {
          playId: open.playId,
          position,
          choice,
        },
        atOnce(deps),
      )
    ).next
  }
}

async function simulateWeek(controls: Partial<Settings>) {
  const { app, contestId } = await openContest()
  await addQuestions(app, 7 * STRONG.playsPerDay * 5)
  await changeSettings(app, controls)
  const random = seededRandom(SEED)
  const pupils = await enrol(app, random)
  const entrants = pupils.slice(0, 50)
  for (const pupil of entrants) await enterContest(app.deps, pupil, { contestId })

  let refused = 0
  const days: { prizes: number; atLastStart: number }[] = []
  for (let day = 0; day < 7; day++) {
    app.clock.set(addMs(new Date(MONDAY), day * DAY))
    await app.pool.query('ANALYZE')
    let atLastStart = 0
    for (const group of planDay(pupils, random)) {
      const opened = await Promise.all(group.map(({ pupil }) => tryToStart(app, pupil)))
      refused += opened.filter((open) => !open).length
      if (opened.some(Boolean)) atLastStart = await readPrizesToday(app.deps)
      await Promise.all(
        opened.map(
          async (open, index) => open && answerAll(app, answerPrizeQuestion, group[index]!, open),
        ),
      )
      app.clock.advance(2 * MINUTE)
    }
    if (day === 5) {
      app.clock.set(SATURDAY.start)
      for (const pupil of entrants) {
        const open = await startAttempt(app.deps, pupil, contestId, atOnce(app.deps))
        await answerAll(app, answerContestQuestion, attemptBy(pupil, random), open)
      }
      await closeContest(app)
    }
    days.push({ prizes: await readPrizesToday(app.deps), atLastStart })
  }

  async function paid(types: EntryType[], to = pupils) {
    const { _sum } = await app.db.ledgerPosting.aggregate({
      where: { userId: { in: to.map(({ userId }) => userId) }, entry: { type: { in: types } } },
      _sum: { amount: true },
    })
    return _sum.amount ?? 0
  }
  const figures = {
    plays: await app.db.play.count({ where: { kind: 'prize' } }),
    trials: await app.db.play.count({ where: { isTrial: true } }),
    refused,
    fees: -(await paid(['fee'])),
    prizes: await paid(['reward']),
    prizesToStrong: await paid(['reward'], pupils.slice(0, STRONG.count)),
    dearestDay: Math.max(...days.map(({ prizes }) => prizes)),
    contestResult: -(await paid(['contest_fee', 'contest_prize'])),
    result: -(await paid(['fee', 'reward', 'contest_fee', 'contest_prize'])),
  }
  return { app, days, figures }
}

test('the operator breaks even at 52.5 % of right answers, and at 63.1 % in the contest', () => {
  expect(breakEvenAccuracy(200, 5000)).toBeCloseTo(0.525, 3)
  expect(breakEvenAccuracy(1000, 10_000)).toBeCloseTo(0.631, 3)
  expect(breakEvenAccuracy(500, 200)).toBe(1)
})

const PRESET_WEEK = {
  plays: 2841,
  trials: 1719,
  refused: 171,
  fees: 224_400,
  prizes: 215_600,
  prizesToStrong: 197_700,
  dearestDay: 33_900,
  contestResult: 10_004,
  result: 18_804,
}

// docs/economics.md quotes these figures. They are too much work for the embedded database.
describe.runIf(isPostgres)('a simulated week', { timeout: 600_000 }, () => {
  test('with the controls off, nothing bounds the prizes', async () => {
    const { app, figures } = await simulateWeek({
      dailyPrizeBudget: null,
      dailyWinsPerPlayer: null,
    })
    expect(figures).toEqual({
      plays: 3012,
      trials: 1719,
      refused: 0,
      fees: 258_600,
      prizes: 3_140_000,
      prizesToStrong: 2_625_000,
      dearestDay: 475_000,
      contestResult: -10_000,
      result: -2_891_400,
    })
    // No play was refused, so the desk's replay has all that the preset's own week has.
    const replay = await (await createAdmin(app)).api.admin.economics.replay.query(BALANCED)
    expect([replay.result.tried, replay.plays.refused]).toEqual([
      PRESET_WEEK.result,
      PRESET_WEEK.refused,
    ])
  })

  test('with the preset, the week ends above zero and few plays are refused', async () => {
    const { figures } = await simulateWeek(BALANCED)
    expect(figures.result).toBeGreaterThanOrEqual(0)
    expect(figures.refused / (figures.plays + figures.refused)).toBeLessThan(0.1)
    expect(figures).toEqual(PRESET_WEEK)
  })

  test('with the defaults, prizes never pass the budget plus the plays in flight', async () => {
    const { days, figures } = await simulateWeek({})
    for (const { prizes, atLastStart } of days) {
      expect(atLastStart).toBeLessThan(100_000)
      expect(prizes).toBeLessThan(100_000 + IN_FLIGHT * 5000)
    }
    expect(figures).toEqual({
      plays: 1909,
      trials: 998,
      refused: 1103,
      fees: 182_200,
      prizes: 705_000,
      prizesToStrong: 255_000,
      dearestDay: 105_000,
      contestResult: -10_000,
      result: -532_800,
    })
  })
})
