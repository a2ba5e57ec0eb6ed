/** In bytes. The desk checks them before sending, and the server again. */
export const MAX_BOOK_BYTES = 50_000_000
export const MAX_QUESTION_FILE_BYTES = 20_000_000
export const MAX_STATEMENT_BYTES = 10_000_000
/** All the exports of the old site together. The command takes larger ones. */
export const MAX_OLD_SITE_BYTES = 40_000_000
export const MAX_PICTURE_BYTES = 15_000_000
export const MAX_COURSE_FILE_BYTES = 20_000_000
