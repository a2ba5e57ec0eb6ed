import { SaxesParser } from 'saxes'
import { unreadable } from './unreadable.ts'

/** Names come without their prefix: `w:p` is `p`. */
export interface XmlElement {
  name: string
  attributes: Record<string, string>
  children: XmlElement[]
  /** Its own text, without that of its children. */
  text: string
  line: number
}

// A row of Excel's 16,384 columns fits.
const MAX_DESCENDANTS = 200_000
const MAX_DEPTH = 100
// A control character spoils only the text that holds it.
const HARMLESS_FAULT = /disallowed character\.|must be at the start of the document/

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** The outermost elements of these names, one at a time, so that no whole tree is in memory. */
export function* readXml(
  pieces: Iterable<string>,
  names: readonly string[],
  malformed: (line: number) => Error,
): Generator<XmlElement> {
  const parser = new SaxesParser()
  const open: XmlElement[] = []
  const complete: XmlElement[] = []
  let descendants = 0
  const addText = (text: string): void => {
    const element = open.at(-1)
    if (element) element.text += text
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', (tag) => {
    const [name, parent] = [localName(tag.name), open.at(-1)]
    if (!parent && !names.includes(name)) return
    descendants = parent ? descendants + 1 : 0
    if (descendants > MAX_DESCENDANTS || open.length > MAX_DEPTH) {
      throw unreadable('Ce fichier contient un élément trop complexe pour être lu.')
    }
    const attributes: XmlElement['attributes'] = {}
    for (const key in tag.attributes) attributes[localName(key)] = tag.attributes[key] ?? ''
    const element: XmlElement = { name, attributes, children: [], text: '', line: parser.line }
    parent?.children.push(element)
    open.push(element)
  })
  parser.on('closetag', () => {
    const element = open.pop()
    if (element && open.length === 0) complete.push(element)
  })
  parser.on('error', ({ message }) => {
    if (!HARMLESS_FAULT.test(message)) throw malformed(parser.line)
  })
  for (const piece of pieces) {
    parser.write(piece)
    yield* complete.splice(0)
  }
  parser.close()
}

/** The first element down this path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element)
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((each) => each.name === name) ?? []
}
