/** A failure that the person running a command can fix: shown as its message, with no stack. */
export class OperatorError extends Error {}
