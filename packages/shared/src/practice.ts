/** The most questions of one subject that a phone keeps. */
export const PACK_SIZE = 100
