/** Lower case, no accents, single spaces: for comparing labels as people type them. */
export function foldText(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
}

/** In French, zero and one both take the singular. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${Math.abs(count) < 2 ? singular : plural}`
}

/** « de Grâce », « d’Amani ». */
export function ofName(name: string): string {
  return /^[aeiou]/.test(foldText(name)) ? `d’${name}` : `de ${name}`
}

export function formatPercent(share: number): string {
  return `${String(Math.round(share * 1000) / 10).replace('.', ',')}\u00a0%`
}

export function formatFileSize(bytes: number): string {
  if (bytes < 1_000_000) return `${Math.max(1, Math.round(bytes / 1000))}\u00a0ko`
  return `${(bytes / 1_000_000).toFixed(1).replace('.', ',')}\u00a0Mo`
}

/** Keeps French punctuation, which follows a space, from landing alone on the next line. */
export function tiePunctuation(text: string): string {
  return text
    .replace(/ ([?!:;»%])/g, '\u00a0$1')
    .replace(/« /g, '«\u00a0')
    .replace(/(\d) \$/g, '$1\u00a0$$')
}
