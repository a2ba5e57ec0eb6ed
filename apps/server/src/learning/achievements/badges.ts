import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { XP } from '@champion/shared/progress'
import { z } from 'zod'
import { readProgress } from '../../people/progress/read-summary.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export interface Feats {
  answers: number
  streak: number
  challenges: number
  perfectChallenges: number
  level: number
  subjects: number
  bestSubject: number
  lessons: number
  podiums: number
  tier: number
}

export interface Badge {
  id: string
  feat: keyof Feats
  name: string
  how: string
  reached: number
  target: number
}

const BADGES: [feat: keyof Feats, target: number, name: string, how: string][] = [
  ['answers', 1, 'Premier pas', 'Une bonne réponse'],
  ['answers', 25, 'Bien lancé', '25 questions réussies'],
  ['answers', 100, 'Centurion', '100 questions réussies'],
  ['answers', 400, 'Encyclopédie', '400 questions réussies'],
  ['streak', 3, 'Étincelle', 'Une série de 3 jours'],
  ['streak', 7, 'Flamme', 'Une série de 7 jours'],
  ['streak', 30, 'Nyiragongo', 'Une série de 30 jours'],
  ['streak', 100, 'Fleuve Congo', 'Une série de 100 jours'],
  ['challenges', 1, 'Défi relevé', 'Un défi du jour terminé'],
  ['challenges', 20, 'Fidèle au poste', '20 défis terminés'],
  ['perfectChallenges', 1, 'Sans faute', 'Un défi à 5 sur 5'],
  ['perfectChallenges', 10, 'Œil d’aigle', '10 défis à 5 sur 5'],
  ['level', 5, 'Bon élève', 'Le niveau 5'],
  ['level', 10, 'Lauréat', 'Le niveau 10'],
  ['subjects', 4, 'Touche-à-tout', 'Une réussite dans 4 matières'],
  ['bestSubject', 50, 'Spécialiste', '50 réussites dans une matière'],
  ['lessons', 1, 'Studieux', 'Une leçon terminée'],
  ['podiums', 1, 'Sur le podium', 'Une semaine dans les 3 premiers'],
  ['tier', 1, 'En route', 'La ligue Cobalt'],
  ['tier', 4, 'Diamant', 'La ligue Diamant'],
]

const countedFeats = z.object({
  answers: z.number(),
  challenges: z.number(),
  perfectChallenges: z.number(),
  subjects: z.number(),
  bestSubject: z.number(),
  lessons: z.number(),
  podiums: z.number(),
  tier: z.number(),
})

/** Worked out from counts that never go down, so none is stored, and a merge loses none. */
export async function readBadges(scope: Scope, actor: Actor): Promise<Badge[]> {
  const mine = Prisma.sql`"userId" = ${actor.userId}::uuid`
  const counted = await queryRow(
    scope,
    countedFeats,
    Prisma.sql`
    SELECT coalesce(sum(count), 0)::int AS answers, count(*)::int AS subjects, coalesce(max(count), 0)::int AS "bestSubject",
      (SELECT count(*)::int FROM daily_results WHERE ${mine} AND cardinality(choices) = ${QUESTIONS_PER_PLAY}) AS challenges,
      (SELECT count(*)::int FROM xp_events WHERE ${mine} AND key LIKE 'challenge:%'
        AND amount = ${QUESTIONS_PER_PLAY * XP.challengeAnswer}) AS "perfectChallenges",
      (SELECT count(*)::int FROM xp_events WHERE ${mine} AND key LIKE 'lesson:%') AS lessons,
      (SELECT count(*)::int FROM league_members WHERE ${mine} AND rank <= 3) AS podiums,
      (SELECT coalesce(max("nextTier"), 0) FROM league_members WHERE ${mine}) AS tier
    FROM (
      SELECT count(DISTINCT q.id) FROM practice_answers a JOIN questions q ON q.id = a."questionId"
      WHERE a.${mine} AND a."isCorrect" GROUP BY q."categoryKey") subjects`,
  )
  const { bestStreak, level } = await readProgress(scope, actor)
  const feats: Feats = { ...counted, streak: bestStreak, level }
  return BADGES.map(([feat, target, name, how]) => ({
    id: `${feat}-${target}`,
    feat,
    name,
    how,
    reached: Math.min(feats[feat], target),
    target,
  }))
}
