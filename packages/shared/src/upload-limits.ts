/** In bytes. The desk checks them before sending, and the server again. */
export const MAX_BOOK_BYTES = 50_000_000
export const MAX_QUESTION_FILE_BYTES = 20_000_000
export const MAX_STATEMENT_BYTES = 10_000_000
