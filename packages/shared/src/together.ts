export const MAX_SET_QUESTIONS = 100
export const MAX_SETS = 50
export const MAX_SET_FILE_BYTES = 2_000_000
export const MAX_SEATS = 500
export const MAX_PUPILS = 200
export const MAX_CLASSROOMS = 20
export const MAX_HOMEWORK = 100
/** Of a room or homework on a subject, unless its maker says otherwise. */
export const USUAL_LENGTH = 10
export const DUEL_DAYS = 7
/** A stream that stays silent for much longer is not getting through. */
export const STREAM_PING_MS = 10_000
