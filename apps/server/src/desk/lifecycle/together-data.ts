import { renameSeats } from '../../games/room/host-room.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Tx } from '../../platform/deps.ts'
import { toDataUri } from '../../platform/files/data-uri.ts'
import { ownRows } from './export-pages.ts'
import { move, moveUnique, own, remove, type TableRules } from './table-rules.ts'

const FORMER = 'Ancien joueur'
const WITH_PARENT = { none: 'They go with the row that they belong to.' }
const UNTIL_PODIUM = { none: 'It lasts the few minutes of a series, which the group can read.' }
const BY_TELEGRAM_ID = { none: 'It names a Telegram id, which the merged account keeps.' }
const withParent: TableRules = { export: WITH_PARENT, erase: WITH_PARENT, merge: WITH_PARENT }

/** Where both had a place, the other one stays in the reports, with no account. */
function moveOrDetach(table: string, key: string): TableRules['merge'] {
  const [rows, place] = [Prisma.raw(table), Prisma.raw(`"${key}"`)]
  return ({ db }, fromId, intoId) => db.$executeRaw`
    UPDATE ${rows} SET "userId" = CASE
      WHEN ${place} NOT IN (SELECT ${place} FROM ${rows} WHERE "userId" = ${intoId}::uuid) THEN ${intoId}::uuid END
    WHERE "userId" = ${fromId}::uuid`
}

/** Before an idle guest is erased: their name stays in their teacher's reports. */
export async function leaveNameInClasses({ db }: Tx, userId: string): Promise<void> {
  await db.pupil.updateMany({ where: { userId }, data: { userId: null } })
  await db.roomSeat.updateMany({
    where: { userId, room: { classroomId: { not: null } } },
    data: { userId: null },
  })
}

/** The part of `PLAYER_DATA` that playing with others makes. */
export const TOGETHER_DATA: Record<string, TableRules> = {
  duels: {
    export: ({ db }, player) =>
      ownRows(player, (page) => db.duel.findMany({ ...page, omit: { questions: true } })),
    erase: { none: 'Others have played it, and it names nobody once its maker is anonymised.' },
    merge: move('duels'),
  },
  duel_entries: {
    export: ({ db }, player) => db.duelEntry.findMany({ where: own(player) }),
    erase: remove('duel_entries'),
    merge: moveUnique('duel_entries', 'duelId'),
  },
  question_sets: {
    // A set can weigh a megabyte.
    export: ({ db }, player) => ownRows(player, (page) => db.questionSet.findMany(page), 5),
    erase: remove('question_sets'),
    merge: move('question_sets'),
  },
  files: {
    export: ({ db }, player) =>
      ownRows(player, async (page) =>
        (await db.file.findMany({ ...page, include: { chunks: true } })).map(
          ({ id, createdAt, chunks }) => ({
            id,
            createdAt,
            picture: toDataUri('image/webp', Buffer.concat(chunks.map(({ bytes }) => bytes))),
          }),
        ),
      ),
    erase: remove('files'),
    merge: move('files'),
  },
  file_chunks: withParent,
  rooms: {
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.room.findMany({ ...page, omit: { questions: true, tally: true } }),
      ),
    erase: remove('rooms'),
    merge: move('rooms'),
  },
  room_seats: {
    // An answer's points would tell the key of an open question.
    export: ({ db }, player) =>
      ownRows(player, (page) =>
        db.roomSeat.findMany({ ...page, include: { answers: { omit: { points: true } } } }),
      ),
    async erase(scope, player) {
      await renameSeats(scope, own(player), FORMER)
      await scope.db.roomSeat.updateMany({ where: own(player), data: { userId: null } })
    },
    merge: moveOrDetach('room_seats', 'roomId'),
  },
  room_answers: withParent,
  classrooms: {
    export: ({ db }, player) =>
      db.classroom.findMany({
        where: own(player),
        include: { homework: { omit: { questions: true } } },
      }),
    erase: remove('classrooms'),
    merge: move('classrooms'),
  },
  homework: withParent,
  pupils: {
    export: ({ db }, player) =>
      db.pupil.findMany({
        where: own(player),
        include: { copies: true, classroom: { select: { name: true } } },
      }),
    erase: ({ db }, player) =>
      db.pupil.updateMany({ where: own(player), data: { userId: null, name: FORMER } }),
    merge: moveOrDetach('pupils', 'classroomId'),
  },
  homework_copies: withParent,
  group_series: {
    export: UNTIL_PODIUM,
    erase: ({ db }, { telegramId }) =>
      db.$executeRaw`UPDATE group_series SET "starterId" = '' WHERE "starterId" = ${telegramId}::text`,
    merge: BY_TELEGRAM_ID,
  },
  group_votes: {
    export: UNTIL_PODIUM,
    erase: ({ db }, { telegramId }) =>
      db.$executeRaw`DELETE FROM group_votes WHERE "voterId" = ${telegramId}::text`,
    merge: BY_TELEGRAM_ID,
  },
}
