// A full stop inside an ID is followed by a digit within three characters; `B12345.Vous` is not.
const TOKEN = '([a-z]{0,12}-?\\d[a-z\\d]{0,30}(?:[.-][a-z]{0,2}\\d[a-z\\d]{0,30}){0,4})'
const LINK = '(?: (?:est|is))?[ .:#=-]{0,4}'
const TRANSACTION = '(?:trans(?:action)?|txn|trx|operation)'

// From the surest sign of an ID to the least sure, on folded text.
const PATTERNS = [
  /\b([a-z]{2}\d{6}\.\d{4}\.[a-z]\d{5})(?!\d)/,
  new RegExp(
    `\\b(?:${TRANSACTION}[ .]{0,2}(?:id|no|n°)|tid|(?:id|numero|no|n°|code|ref(?:erence)?)\\.? (?:de (?:la |l')?|d')?${TRANSACTION})${LINK}${TOKEN}`,
  ),
  new RegExp(`\\b${TOKEN}[ .,]{1,2}confirm`),
  new RegExp(`\\b(?:ref(?:erence)?|id|receipt(?: no)?|recu (?:no|n°))${LINK}${TOKEN}`),
]
const MIN_LENGTH = 6

/** The transaction ID in a folded text, as it is written there. */
export function findTransactionId(text: string): string | null {
  for (const pattern of PATTERNS) {
    const id = pattern.exec(text)?.[1]
    if (id && id.length >= MIN_LENGTH) return id
  }
  return null
}

const CITED = new RegExp(`\\b${TRANSACTION}${LINK}${TOKEN}`)

/** As in « annulation de la transaction 7AB12CD34E », where the ID is another message's. */
export function citesTransaction(text: string): boolean {
  return (CITED.exec(text)?.[1]?.length ?? 0) >= MIN_LENGTH
}
