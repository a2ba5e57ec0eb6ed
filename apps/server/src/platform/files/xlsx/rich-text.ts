import { shiftText } from '@champion/shared/shift-text'
import { child, childrenNamed, type XmlElement } from '../xml.ts'

/** Excel writes characters that XML forbids as `_x000D_`. */
export function textOf(element: XmlElement | undefined): string {
  return (element?.text ?? '').replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  )
}

/** The text of a shared or inline string, which may be cut into runs of different styles. */
export function richText(string: XmlElement | undefined): string {
  const runs = childrenNamed(string, 'r').map((run) => {
    const position = child(run, 'rPr', 'vertAlign')?.attributes.val
    const text = textOf(child(run, 't'))
    return position === 'superscript' || position === 'subscript' ? shiftText(text, position) : text
  })
  return textOf(child(string, 't')) + runs.join('')
}
