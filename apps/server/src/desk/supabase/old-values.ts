import { parse as parseArray } from 'postgres-array'
import { isObject } from '../../bank/formats/is-object.ts'

// The same value reads the same from PostgreSQL, from JSON and from CSV.

/** Empty for nothing, `null` and `NULL`. */
export function textOf(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  if (typeof value !== 'string') return ''
  const text = value.replace(/[\0\p{Surrogate}]/gu, '').trim()
  return /^null$/i.test(text) ? '' : text
}

/** Null when empty, NaN when it is no number. A spreadsheet may have given it a decimal comma. */
export function numberOf(value: unknown): number | null {
  const text = textOf(value).replace(/\s/g, '')
  if (!text) return null
  // « 14.600 » is fourteen francs to PostgreSQL, and thousands to a spreadsheet.
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return Number.NaN
  return /^[+-]?\d+(\.\d+|,(?!\d{3}$)\d+)?(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : Number.NaN
}

const INSTANT =
  /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|([+-]\d\d):?(\d\d)?)?)?$/

/** As PostgreSQL writes it; in UTC if it has no zone. Null for anything else. */
export function instantOf(value: unknown): number | null {
  const [, day, time = '00:00', hours = '+00', minutes = '00'] = INSTANT.exec(textOf(value)) ?? []
  const ms = Date.parse(`${day}T${time}${hours}:${minutes}`)
  return ms > 0 ? ms : null
}

function jsonOf(value: unknown): unknown {
  if (typeof value !== 'string') return value
  try {
    return JSON.parse(value)
  } catch {
    return null
  }
}

export function objectOf(value: unknown): Record<string, unknown> {
  const parsed = jsonOf(value)
  return isObject(parsed) ? parsed : {}
}

/** From `["a","b"]` or `{a,"b c"}`. */
export function listOf(value: unknown): string[] {
  const parsed = jsonOf(value)
  if (Array.isArray(parsed))
    return parsed.map((item) => (typeof item === 'string' ? item : textOf(item)))
  const text = textOf(value)
  try {
    return /^\{.*\}$/s.test(text) ? parseArray(text).filter((item) => typeof item === 'string') : []
  } catch {
    return []
  }
}

/** One line that fits a field. */
export function lineOf(value: unknown, maxLength: number): string {
  const line = textOf(value).replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
  return textOf(line.slice(0, maxLength))
}
