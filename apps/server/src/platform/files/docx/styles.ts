import { type Parts, readPart } from '../unzip-parts.ts'
import { child, type XmlElement } from '../xml.ts'

/** Finds a property, such as `rPr` `b`, in a named style or in those that it is based on. */
export type StyleLookup = (style: string | undefined, ...path: string[]) => XmlElement | undefined

const MAX_ANCESTORS = 20

export function valueAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val
}

export function readStyles(parts: Parts): StyleLookup {
  const styles = new Map<string | undefined, XmlElement>()
  for (const style of readPart(parts, 'word/styles.xml', 'style')) {
    styles.set(style.attributes.styleId ?? '', style)
  }
  return (name, ...path) => {
    let style = styles.get(name)
    for (let step = 0; style && step < MAX_ANCESTORS; step++) {
      const property = child(style, ...path)
      if (property) return property
      style = styles.get(valueAt(style, 'basedOn'))
    }
    return undefined
  }
}
