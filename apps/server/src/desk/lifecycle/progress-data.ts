import { rebuildReviewCards } from '../../learning/practice/review-cards.ts'
import { recountXp } from '../../people/progress/earn-xp.ts'
import { ownRows } from './export-pages.ts'
import { move, moveUnique, own, remove, type TableRules } from './table-rules.ts'

/** The part of `PLAYER_DATA` that the free side makes. */
export const PROGRESS_DATA: Record<string, TableRules> = {
  practice_answers: {
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.practiceAnswer.findMany({ ...page, include: { question: { select: { text: true } } } }),
      ),
    erase: remove('practice_answers'),
    merge: move('practice_answers'),
  },
  // After practice_answers, from which the cards are worked out again.
  review_cards: {
    export: ({ db }, player) => db.reviewCard.findMany({ where: own(player) }),
    erase: remove('review_cards'),
    merge: async (scope, fromId, intoId) => {
      const cards = await scope.db.reviewCard.findMany({
        where: { userId: { in: [fromId, intoId] } },
        distinct: 'questionId',
      })
      await scope.db.reviewCard.deleteMany({ where: { userId: fromId } })
      await rebuildReviewCards(
        scope,
        intoId,
        cards.map(({ questionId }) => questionId),
      )
    },
  },
  daily_results: {
    export: ({ db }, player) => db.dailyResult.findMany({ where: own(player) }),
    erase: remove('daily_results'),
    merge: moveUnique(
      'daily_results',
      'day',
      `choices = CASE WHEN cardinality(gone.choices) > cardinality(kept.choices) THEN gone.choices ELSE kept.choices END,
       editions = CASE WHEN cardinality(gone.choices) > cardinality(kept.choices) THEN gone.editions ELSE kept.editions END`,
    ),
  },
  xp_events: {
    export: { none: 'activity_days gives it day by day, and the other tables what earned it.' },
    erase: remove('xp_events'),
    merge: moveUnique('xp_events', 'key'),
  },
  league_members: {
    export: ({ db }, player) => db.leagueMember.findMany({ where: own(player) }),
    erase: remove('league_members'),
    merge: moveUnique(
      'league_members',
      'week',
      `xp = greatest(kept.xp, gone.xp), tier = greatest(kept.tier, gone.tier),
       "nextTier" = CASE WHEN kept.rank IS NOT NULL THEN greatest(kept."nextTier", gone."nextTier") END`,
    ),
  },
  // After the two above, as the totals are worked out again.
  activity_days: {
    export: ({ db }, player) => db.activityDay.findMany({ where: own(player) }),
    erase: remove('activity_days'),
    merge: async (scope, fromId, intoId) => {
      const combine = '"keepsStreak" = kept."keepsStreak" OR gone."keepsStreak"'
      await moveUnique('activity_days', 'day', combine)(scope, fromId, intoId)
      await recountXp(scope, intoId)
    },
  },
  paper_attempts: {
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.paperAttempt.findMany({ ...page, include: { paper: { select: { title: true } } } }),
      ),
    erase: remove('paper_attempts'),
    merge: move('paper_attempts'),
  },
  question_flags: {
    export: ({ db }, player) => db.questionFlag.findMany({ where: own(player) }),
    erase: remove('question_flags'),
    merge: moveUnique('question_flags', 'questionId'),
  },
  name_reports: {
    export: { none: 'It is about other people’s names.' },
    // A report keeps a copy of the name. This comes before the tables that say whose it is.
    erase: ({ db }, { id }) => db.$executeRaw`
      DELETE FROM name_reports WHERE ("userId" = ${id}::uuid AND verdict IS NULL) OR "subjectId" IN (
        WITH RECURSIVE accounts AS (
          SELECT ${id}::uuid AS id UNION SELECT users.id FROM users JOIN accounts ON "mergedIntoId" = accounts.id)
        SELECT id FROM accounts
        UNION ALL SELECT id FROM question_sets WHERE "userId" = ${id}::uuid
        UNION ALL SELECT id FROM rooms WHERE "userId" = ${id}::uuid
        UNION ALL SELECT id FROM classrooms WHERE "userId" = ${id}::uuid
        UNION ALL SELECT id FROM room_seats WHERE "userId" = ${id}::uuid)`,
    merge: moveUnique('name_reports', 'subjectId'),
  },
}
