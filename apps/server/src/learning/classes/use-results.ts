import { AppError } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { MINUTE } from '@champion/shared/time'
import { z } from 'zod'
import { writtenOf } from '../../bank/questions/content.ts'
import { readRoomWork } from '../../games/room/room-work.ts'
import { createSet, fitTitle } from '../../games/sets/sets.ts'
import { codeField } from '../../games/together/codes.ts'
import type { Results, Work } from '../../games/together/results.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { CSV_BOM, csvLine } from '../../platform/files/write-csv.ts'
import { signTicket } from '../../platform/signed-ticket.ts'
import { readHomeworkWork } from './homework.ts'

/** A room by its code, or homework by its id. */
export const workInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('room'), key: codeField }),
  z.object({ kind: z.literal('homework'), key: idField }),
])
type WorkName = z.infer<typeof workInput>

const MOST_MISSED = 10
export const RESULTS_FILE_NAME = 'resultats.csv'

export function readWork(scope: Scope, userId: string, { kind, key }: WorkName): Promise<Work> {
  return (kind === 'room' ? readRoomWork : readHomeworkWork)(scope, userId, key)
}

export async function makeSetOfMissed(
  deps: Deps,
  actor: Actor,
  name: WorkName,
): Promise<{ id: string }> {
  const { title, questions, sheets } = await readWork(deps, actor.userId, name)
  const missed = questions
    .map((question, index) => ({
      question,
      misses: sheets.filter(({ choices }) => choices[index] !== question.answerIndex).length,
    }))
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.misses - a.misses)
    .slice(0, MOST_MISSED)
  if (missed.length === 0) throw new AppError('NOTHING_MISSED')
  return createSet(deps, actor, {
    title: fitTitle(title, ' (à revoir)'),
    questions: missed.map(({ question }) => writtenOf(question)),
  })
}

export async function createResultsLink(
  scope: Scope,
  { userId }: Actor,
  name: WorkName,
): Promise<{ path: string; fileName: string }> {
  await readWork(scope, userId, name)
  const ticket = signTicket(scope, 'results', [userId, name.kind, name.key], 5 * MINUTE)
  return { path: `/files/results/${ticket}/${RESULTS_FILE_NAME}`, fileName: RESULTS_FILE_NAME }
}

/** Marks are 1 or 0 rather than « 3/5 », which a spreadsheet would make a date. */
export function resultsCsv({ players, questions, missing }: Results): string {
  const rows = [
    [
      'Nom',
      'Bonnes réponses',
      'Sur',
      'Remarque',
      ...questions.map((_, index) => `Question ${index + 1}`),
    ],
    ...players.map(({ name, correct, remark = '', choices }) => [
      asText(name),
      correct,
      questions.length,
      remark,
      ...questions.map(({ answerIndex }, index) =>
        choices[index] === null ? '' : Number(choices[index] === answerIndex),
      ),
    ]),
    ...missing.map((name) => [asText(name), '', questions.length, 'non fait']),
    [],
    [
      'Question',
      'Réponses justes',
      'Réponses données',
      'Texte',
      'Bonne réponse',
      'Erreur la plus choisie',
      'Choisie par',
    ],
    ...questions.map(
      ({ text, options, answerIndex, correct, answered, mostChosenWrong }, index) => [
        index + 1,
        correct,
        answered,
        text,
        asText(options[answerIndex] ?? ''),
        asText(mostChosenWrong?.option ?? ''),
        mostChosenWrong?.count ?? '',
      ],
    ),
  ]
  return CSV_BOM + rows.map(csvLine).join('')
}

/** A spreadsheet would read a team called « 007 » or « 3/4 » as a number or a date. */
const asText = (text: string): string => (/^\d/.test(text) ? `'${text}` : text)
