import { countOf } from '@champion/shared/text'
import { groupBy } from '../../platform/batches.ts'
import type { GroupPoll, GroupSeries, GroupVote } from '../../platform/database/generated/client.ts'
import { markup } from '../../platform/telegram/html.ts'
import { questionsIn } from '../together/stored-questions.ts'

const MEDALS = ['🥇', '🥈', '🥉']
const NAMED = 10

/** Votes carry no time, so equal scores share a place. */
export function podiumOf(
  series: GroupSeries & { polls: (GroupPoll & { votes: GroupVote[] })[] },
): string {
  const questions = questionsIn(series)
  const votes = series.polls.flatMap(({ position, votes: cast }) =>
    cast.map((vote) => ({
      ...vote,
      isRight: vote.choice === questions[position - 1]?.answerIndex,
    })),
  )
  const players = Array.from(groupBy(votes, ({ voterId }) => voterId).values(), (own) => ({
    name: own[0]?.name ?? '',
    score: own.filter(({ isRight }) => isRight).length,
  })).sort((a, b) => b.score - a.score || a.name.localeCompare(b.name))
  const lines = players
    .filter(({ score }) => score > 0)
    .slice(0, NAMED)
    .map(({ name, score }) => {
      const place = players.findIndex((other) => other.score === score)
      return markup`${MEDALS[place] ?? `${place + 1}.`} ${name} : ${score}/${series.polls.length}`
    })
  return [
    markup`<b>🏁 Quiz terminé : ${series.title}</b>`,
    ...lines,
    players.length === 0
      ? 'Personne n’a répondu.'
      : `${lines.length === 0 ? 'Aucune bonne réponse. ' : ''}${countOf(players.length, 'participant')}. Tapez /quiz pour rejouer.`,
  ].join('\n')
}
