import { picturesIn } from '@champion/shared/pictures'
import { useEffect } from 'react'
import { FORMULA_STYLES } from '../ui/rich-text.tsx'

/** The service worker serves from it, and no release empties it. */
const KEPT = 'champion-kept'

async function formulaFiles(json: string): Promise<string[]> {
  if (!json.includes('katex')) return []
  const fonts = (await (await fetch(FORMULA_STYLES)).text()).match(/\/assets\/KaTeX[^)]+/g) ?? []
  const isNeeded = (font: string): boolean =>
    /Main-Regular|Math-Italic|Size/.test(font) ||
    (font.includes('AMS') && /mathbb|amsrm/.test(json))
  return [FORMULA_STYLES, ...fonts.filter(isNeeded)]
}

/** Fetches what a copy needs beside its own text: its pictures, and the fonts of its formulas. */
export async function keepFilesOf(copy: unknown): Promise<void> {
  const json = JSON.stringify(copy)
  const files = [...picturesIn(json), ...(await formulaFiles(json))]
  // A page served without TLS has no cache, and no offline use either.
  if (files.length === 0 || !('caches' in window)) return
  const cache = await caches.open(KEPT)
  for (const file of files)
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file)
}

/** For a copy that is kept as it is read. What fails is tried again at the next reading. */
export function useFilesKept(copy: unknown): void {
  useEffect(() => {
    if (copy) keepFilesOf(copy).catch(() => undefined)
  }, [copy])
}
