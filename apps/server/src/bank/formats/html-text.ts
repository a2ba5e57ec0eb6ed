import { asUnderlined } from '@champion/shared/markup'
import type { Picture } from '@champion/shared/question'
import { decodeHTML } from 'entities'
import { shiftText } from '@champion/shared/shift-text'
import { isDataUri } from '../../platform/files/data-uri.ts'
import { ONE_PICTURE } from './file-item.ts'
import { NEEDS_MEDIA } from './question-draft.ts'

const MEDIA = /<(?:img|audio|video|object|iframe|svg|math)\b|@@PLUGINFILE@@/i
const MARKUP =
  /<\/(?:b|i|u|p|em|strong|sub|sup|span|div|font|code|pre|li|small)>|<br ?\/?>|&(?:nbsp|[lg]t|amp|quot|[lr]aquo|rsquo|[a-z]{1,2}(?:acute|grave|circ|cedil|uml|lig)|#\d+);/i

export function showsMedia(html: string): boolean {
  return MEDIA.test(html)
}

/** Whether a text that declares no format is written in HTML, rather than about it. */
export function looksLikeHtml(text: string): boolean {
  return MARKUP.test(text) && !/\b(?:balises?|tags?|x?html5?|xml|entit[eéy])/i.test(text)
}

const IMAGE = /<img\b(?:"[^"]*"|'[^']*'|[^<>"'])*>/gi
const UNDERLINED =
  /<u\b[^<>]*>(.*?)<\/u>|<span\b[^<>]*text-decoration[^<>]*underline[^<>]*>(.*?)<\/span>/gi

function attributeOf(tag: string, name: string): string {
  const [, double, single] = new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`, 'i').exec(tag) ?? []
  return decodeHTML(double ?? single ?? '')
}

/** Takes the picture out of a question's HTML. `find` gives a file of the export as a data URI. */
export function takePicture(
  html: string,
  find: (src: string) => string | undefined = () => undefined,
): { rest: string; picture?: Picture } | { reason: string } {
  const [tag, other] = html.match(IMAGE) ?? []
  const rest = html.replace(IMAGE, ' ')
  if (showsMedia(rest)) return { reason: NEEDS_MEDIA }
  if (!tag) return { rest }
  const named = attributeOf(tag, 'src')
  const src = isDataUri(named) ? named : find(named)
  if (!src) return { reason: NEEDS_MEDIA }
  return other
    ? { reason: ONE_PICTURE }
    : { rest, picture: { src, description: attributeOf(tag, 'alt') } }
}

export function htmlToText(html: string, keepsUnderlines = false): string {
  const shift = (_: string, tag: string, inside: string): string =>
    shiftText(decodeHTML(inside), tag.toLowerCase() === 'sup' ? 'superscript' : 'subscript')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
  const text = html
    .replace(/\s+/g, ' ')
    .replace(UNDERLINED, (whole, inTag?: string, inSpan?: string) =>
      keepsUnderlines ? asUnderlined(inTag ?? inSpan ?? '') : whole,
    )
    .replace(/<!--[^>]*-->|<style\b[^<]*<\/style>/gi, '')
    .replace(/<(?:br|\/p|\/div|\/li|\/tr)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?(?!su[bp]\b)[a-z][\w:]*(?:\s[^<>]*|\/)?>/gi, '')
    .replace(/<(su[bp])\b[^<>]*>([^<]*)<\/\1>/gi, shift)
    .replace(/<\/?su[bp]>/gi, '')
  return decodeHTML(text)
}
