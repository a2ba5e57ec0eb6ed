import { shiftText } from '../shift-text.ts'
import { attribute, decodeContent, elements, firstElement } from './xml.ts'

function firstText(xml: string): string {
  return decodeContent(firstElement(xml, 't')?.content ?? '')
}

/** The text of a shared or inline string, which may be cut into runs of different styles. */
export function richText(xml: string): string {
  const runs = Array.from(elements(xml, 'r'), ({ content }) => {
    const position = attribute(firstElement(content, 'vertAlign'), 'val')
    const text = firstText(content)
    return position === 'superscript' || position === 'subscript' ? shiftText(text, position) : text
  })
  return runs.length > 0 ? runs.join('') : firstText(xml)
}
