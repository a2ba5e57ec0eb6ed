/** The only amounts that the old site's own code wrote. */
export const OLD_REWARD = 5000
export const OLD_FEE = 200

export const DEFAULT_HOLD_ABOVE = 50_000
