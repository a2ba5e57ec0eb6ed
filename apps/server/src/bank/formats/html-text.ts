import { decodeHTML } from 'entities'
import { shiftText } from '../../platform/files/shift-text.ts'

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

export function htmlToText(html: string): string {
  const shift = (_: string, tag: string, inside: string): string =>
    shiftText(decodeHTML(inside), tag.toLowerCase() === 'sup' ? 'superscript' : 'subscript')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
  const text = html
    .replace(/\s+/g, ' ')
    .replace(/<!--[^>]*-->|<style\b[^<]*<\/style>/gi, '')
    .replace(/<(?:br|\/p|\/div|\/li|\/tr)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?(?!su[bp]\b)[a-z][\w:]*(?:\s[^<>]*|\/)?>/gi, '')
    .replace(/<(su[bp])\b[^<>]*>([^<]*)<\/\1>/gi, shift)
    .replace(/<\/?su[bp]>/gi, '')
  return decodeHTML(text)
}
