const GARBLED = new RegExp(
  [
    // UTF-8 shown as Windows-1252
    /Ã[\xa0-\xbf‰€‡]|Å“|Â[«»°²]|â€[™œ¦“]/,
    // The accents of DOS and of old Macintoshes
    /[a-z][‚Ž]|[A-Z][‚Ž][a-z]|(?<![\p{L}\d])[‚Ž][bcdgpqt]|[a-z][Š‡‰ƒ™Œ][a-z]|[a-z]{2} ˆ [a-zA-Z]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
)

export const GARBLED_ACCENTS =
  'Les accents sont abîmés : le fichier mélange deux encodages, ou vient de DOS ou d’un ancien Macintosh. Corrigez-les, puis enregistrez-le en UTF-8.'

/** « RÃ©ponse », « R‚ponse »: French that no reader should be shown, whatever damaged it. */
export function isGarbled(text: string): boolean {
  return GARBLED.test(text)
}
