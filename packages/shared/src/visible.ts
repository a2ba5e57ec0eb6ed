/**
 * A character that draws something. Hangul fillers count as letters, and the blank Braille cell,
 * the null notehead and the object placeholder as symbols, yet they draw nothing.
 */
export const VISIBLE =
  /(?![\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}\u{13441}\u{13442}])[\p{L}\p{N}\p{P}\p{S}]/u
