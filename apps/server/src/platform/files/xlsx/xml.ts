import { decodeXML } from 'entities'

export interface XmlElement {
  attributes: string
  content: string
}

/** The elements of one name, under any prefix. Enough for workbooks, where none nests in itself. */
export function* elements(xml: string, name: string): Generator<XmlElement> {
  let open: { attributes: string; from: number } | null = null
  for (const tag of xml.matchAll(tagPattern(name))) {
    const attributes = tag[2] ?? ''
    if (tag[1]) {
      if (open) yield { attributes: open.attributes, content: xml.slice(open.from, tag.index) }
      open = null
    } else if (attributes.endsWith('/')) yield { attributes, content: '' }
    else open = { attributes, from: tag.index + tag[0].length }
  }
}

function cached(build: (name: string) => RegExp): (name: string) => RegExp {
  const patterns = new Map<string, RegExp>()
  return (name) => {
    const pattern = patterns.get(name) ?? build(name)
    patterns.set(name, pattern)
    return pattern
  }
}

const tagPattern = cached((name) => new RegExp(`<(/?)(?:\\w+:)?${name}(?=[\\s/>])([^<>]*)>`, 'g'))
const attributePattern = cached((name) => new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`))

export function firstElement(xml: string, name: string): XmlElement | undefined {
  for (const element of elements(xml, name)) return element
  return undefined
}

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const match = attributePattern(name).exec(element?.attributes ?? '')
  return match ? decodeXML(match[1] ?? match[2] ?? '') : undefined
}

/** Excel writes characters that XML forbids as `_x000D_`. */
export function decodeContent(content: string): string {
  if (content.startsWith('<![CDATA[')) return content.slice(9, -3)
  return decodeXML(content).replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
}
