import type { Picture } from '@champion/shared/question'
import { toDataUri } from '../data-uri.ts'
import { type Parts, readPart } from '../unzip-parts.ts'
import type { XmlElement } from '../xml.ts'

/** The picture that a run shows. Undefined for a shape, a chart or a picture kept outside the file. */
export type PictureLookup = (run: XmlElement) => Picture | undefined

const DRAWN = ['wsp', 'wgp', 'chart', 'OLEObject']

function descendants(element: XmlElement): XmlElement[] {
  return element.children.flatMap((each) => [each, ...descendants(each)])
}

export function readPictures(parts: Parts, documentPath: string): PictureLookup {
  const relations = readPart(parts, documentPath.replace(/[^/]+$/, '_rels/$&.rels'), 'Relationship')
  const paths = new Map(
    Array.from(relations, ({ attributes: { Id, Target = '' } }) => [
      Id,
      `word/${Target.replace(/^\/?word\//, '')}`.toLowerCase(),
    ]),
  )
  return (run) => {
    const inside = descendants(run)
    const named = (...names: string[]): XmlElement | undefined =>
      inside.find(({ name }) => names.includes(name))
    const { embed, id } = named('blip', 'imagedata')?.attributes ?? {}
    const pieces = parts.get(paths.get(embed ?? id) ?? '')
    if (!pieces || named(...DRAWN)) return undefined
    return {
      src: toDataUri('image/any', Buffer.concat(pieces)),
      description: named('docPr')?.attributes.descr ?? '',
    }
  }
}
