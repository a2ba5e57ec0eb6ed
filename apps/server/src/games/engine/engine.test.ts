import { GRACE_MS, PAUSE_MS } from '@champion/shared/play'
import { SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { drawPrizeQuestions } from '../../bank/questions/draw.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { addQuestions, createPlayer, rightChoice, startPlay } from '../../testing/factories.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { quizMode } from '../quiz/quiz.mode.ts'
import type { GameMode } from './game-mode.ts'
import { playEntry } from './play-entries.ts'
import { answerQuestion, sendQuestion } from './play.engine.ts'
import { scoreOf, shownKey } from './play.rules.ts'
import { insertPlaySql, newPlay } from './play.store.ts'

/** Shares no term with the product's games, and pays by the point. */
const marathon = {
  kind: 'marathon',
  terms: { length: 7, questionMs: 40 * SECOND, keysShown: 'atEnd' },
  isCalledOff: () => false,
  ending(play) {
    const amount = 10 * scoreOf(play.answers)
    const entry = {
      ...playEntry('reward', play),
      type: 'reward',
      amount,
      description: 'Marathon',
    } as const
    return { reward: amount, writes: [], entry }
  },
  redress: quizMode.redress,
} satisfies Omit<GameMode, 'kind'> & { kind: string } as unknown as GameMode

async function startMarathon() {
  const app = await createTestApp()
  const { deps, clock } = app
  const player = await createPlayer(app)
  await addQuestions(app, 12)
  const questions = await drawPrizeQuestions(deps, player.id, 7, await readSettings(deps))
  const play = newPlay(marathon, { userId: player.id, questions: questions! }, clock.now())
  await deps.hot(insertPlaySql(play, Prisma.sql`(SELECT) permit`))
  const now = () => ({ receivedAt: clock.now(), servedFrom: clock.now() })
  const { question } = await sendQuestion(deps, play, now())
  const answer = ({ position, ...shown } = question) =>
    answerQuestion(
      deps,
      { userId: player.id, via: 'web' },
      marathon,
      { playId: play.id, position, choice: rightChoice({ position, ...shown }) },
      now(),
    )
  return { app, player, playId: play.id, question, answer }
}

describe('a game that the engine has never heard of', () => {
  test('runs on its own length and time, and gets its own ending alone', async () => {
    const { app, player, question, answer } = await startMarathon()
    expect(question.remainingMs).toBe(40 * SECOND)

    app.clock.advance(39 * SECOND)
    let turn = await answer()
    expect(shownKey(turn.play, 1)).toBeNull()
    app.clock.advance(PAUSE_MS + 40 * SECOND + GRACE_MS + 1)
    while (turn.next) turn = await answer(turn.next)

    expect(turn.play.answers.map(({ verdict }) => verdict)).toEqual([
      'correct',
      'timeout',
      ...Array(5).fill('correct'),
    ])
    expect(await player.balance()).toBe(60)
    expect((await player.api.ranking.list.query()).me?.points ?? 0).toBe(0)
  })

  test('cannot be answered as a prize play, and does not stand in its way', async () => {
    const { player, playId } = await startMarathon()

    const asPrizePlay = player.api.quiz.answer.mutate({ playId, position: 1, choice: 0 })

    expect(await codeOf(asPrizePlay)).toBe('PLAY_NOT_FOUND')
    expect((await startPlay(player.api)).playId).not.toBe(playId)
  })
})
