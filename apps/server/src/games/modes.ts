import { AppError } from '@champion/shared/errors'
import type { Deps } from '../platform/deps.ts'
import { contestMode } from './contest/contest.mode.ts'
import { duelMode } from './duel/duel.mode.ts'
import type { GameMode, PlayKind, Redress } from './engine/game-mode.ts'
import { endIdlePlays } from './engine/play.engine.ts'
import { quizMode } from './quiz/quiz.mode.ts'

const MODES: { [Kind in PlayKind]: GameMode<Kind> } = {
  prize: quizMode,
  contest: contestMode,
  duel: duelMode,
}

export function modeOf(play: { kind: string }): GameMode {
  const mode = Object.values(MODES).find(({ kind }) => kind === play.kind)
  if (!mode) throw new Error(`No game mode is called ${play.kind}`)
  return mode
}

export async function closeIdlePlays(deps: Deps): Promise<void> {
  for (const mode of Object.values(MODES)) await endIdlePlays(deps, mode)
}

export function redressOf(play: { kind: string }): Redress {
  const { redress } = modeOf(play)
  if (!redress) throw new AppError('PLAY_NOT_FOUND')
  return redress
}
