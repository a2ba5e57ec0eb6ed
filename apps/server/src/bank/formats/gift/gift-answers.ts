import { rightAmong } from '../moodle.ts'

export type GiftAnswers =
  | { options: string[]; right: number; trueFalse: boolean }
  | { reason: string }

const FREE_TEXT = 'Cette question attend une réponse libre, sans propositions.'
const MAX_PARTS = 100
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/

/** With one option per line, the `=` of `~x = 2` is text. Otherwise every mark starts an option. */
function splitOptions(body: string): string[] {
  const lines = body.split(/\n(?=[=~])/, MAX_PARTS)
  const onePerLine = lines.length > 1 && lines.every((line) => !line.includes('~', 1))
  return onePerLine ? lines : body.split(/(?=[=~])/, MAX_PARTS)
}

/** Moodle takes `~=Kivu` for the right option. Beside another right one, its `=` is text. */
function mendTildeEquals(body: string): string {
  const hasOtherRight = /^=|\n=|~\s?%100/.test(body)
  return hasOtherRight ? body : body.replace(/~ ?=(?= ?[^\s~=])/g, '=')
}

/** In `{~E=mc² ~E}`, the `=` is spaced unlike the other marks: it belongs to the formula. */
function isStrayEquals(parts: readonly string[], right: number): boolean {
  if (right === 0 || !parts[right]?.startsWith('=')) return false
  const spacedBefore = (index: number): boolean => /\s$/.test(parts[index - 1]?.slice(-1) ?? '')
  const spacedAfter = (index: number): boolean => /^.\s/.test(parts[index] ?? '')
  const others = parts.map((_, index) => index).filter((index) => index !== right)
  return (
    (!spacedBefore(right) && others.some(spacedBefore)) ||
    (spacedAfter(right) && !others.some(spacedAfter))
  )
}

/** Reads what stands between the braces, without its general feedback and with escapes hidden. */
export function readGiftAnswers(body: string): GiftAnswers {
  if (!body) return { reason: FREE_TEXT }
  if (body.startsWith('#')) return { reason: 'Cette question attend un nombre, sans propositions.' }
  const truth = /^(?:(t|true|v|vrai)|f|false|faux)\s*(?:#|$)/i.exec(body)
  if (truth) return { options: ['Vrai', 'Faux'], right: truth[1] ? 0 : 1, trueFalse: true }
  if (!body.includes('~')) {
    return {
      reason: body.includes('->') ? 'Les questions d’appariement ne sont pas jouables.' : FREE_TEXT,
    }
  }
  if (!/^[=~]/.test(body))
    return { reason: 'Chaque proposition doit commencer par « = » ou « ~ ».' }

  const parts = splitOptions(mendTildeEquals(body))
  if (parts.length === MAX_PARTS) return { reason: 'Cette question a trop de propositions.' }
  const weights = parts.map((part) => {
    const weight = WEIGHT.exec(part.slice(1))?.[1]
    return weight ? Number(weight.replace(',', '.')) : part.startsWith('=') ? 100 : 0
  })
  const right = rightAmong(weights)
  if (typeof right !== 'number') return right
  if (isStrayEquals(parts, right)) {
    return { reason: 'Un signe « = » semble faire partie d’une proposition : écrivez-le « \\= ».' }
  }
  const options = parts.map((part) => part.slice(1).replace(WEIGHT, '').split('#', 1)[0] ?? '')
  return { options, right, trueFalse: false }
}
