import { type Parts, readPart } from '../unzip-parts.ts'
import { child, childrenNamed, type XmlElement } from '../xml.ts'
import { valueAt } from './styles.ts'

/** Gives the next label of a list at this depth: `3.`, `b)`, `•`, or nothing. */
export type NextLabel = (listId: string, depth: number) => string

const DEPTHS = 9
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x']

function showCount(count: number, style = 'decimal'): string {
  const letter = String.fromCharCode(97 + ((count - 1) % 26)).repeat(count > 26 ? 2 : 1)
  const shown = style.endsWith('Letter') ? letter : style.endsWith('Roman') && ROMAN[count - 1]
  if (!shown) return String(count)
  return style.startsWith('upper') ? shown.toUpperCase() : shown
}

function atDepth(
  list: XmlElement | undefined,
  name: string,
  depth: number,
): XmlElement | undefined {
  return childrenNamed(list, name).find(({ attributes }) => Number(attributes.ilvl) === depth)
}

/** Word stores no « a) » or « 1. » of an automatic list: it counts them as it shows them. */
export function readNumbering(parts: Parts): NextLabel {
  const models = new Map<string | undefined, XmlElement>()
  const lists = new Map<string | undefined, XmlElement>()
  for (const element of readPart(parts, 'word/numbering.xml', 'abstractNum', 'num')) {
    if (element.name === 'num') lists.set(element.attributes.numId, element)
    else models.set(element.attributes.abstractNumId, element)
  }
  // Lists of one model share their count, which an override restarts once.
  const countsByModel = new Map<XmlElement, number[]>()
  const restarted = new Set<XmlElement>()

  return (listId, depth) => {
    const list = lists.get(listId)
    const model = models.get(valueAt(list, 'abstractNumId'))
    if (!model || !(depth >= 0 && depth < DEPTHS)) return ''
    const levelAt = (at: number): XmlElement | undefined =>
      child(atDepth(list, 'lvlOverride', at), 'lvl') ?? atDepth(model, 'lvl', at)
    const startAt = (at: number): number => Number(valueAt(levelAt(at), 'start') ?? 1)

    const counts = (countsByModel.get(model) ?? []).slice(0, depth + 1)
    const restart = child(atDepth(list, 'lvlOverride', depth), 'startOverride')
    counts[depth] = (counts[depth] ?? startAt(depth) - 1) + 1
    if (restart && !restarted.has(restart)) {
      counts[depth] = Number(restart.attributes.val)
      restarted.add(restart)
    }
    countsByModel.set(model, counts)

    if (valueAt(levelAt(depth), 'numFmt') === 'bullet') return '•'
    return (valueAt(levelAt(depth), 'lvlText') ?? '')
      .slice(0, 40)
      .replace(/%(\d)/g, (_, rank: string) => {
        const at = Number(rank) - 1
        return showCount(counts[at] ?? startAt(at), valueAt(levelAt(at), 'numFmt'))
      })
  }
}
