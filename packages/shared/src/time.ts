export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** Neither city changes its clocks, so a fixed offset is exact. */
export const UTC_OFFSETS = { Kinshasa: HOUR, Lubumbashi: 2 * HOUR } as const
export type City = keyof typeof UTC_OFFSETS

export function addMs(instant: Date, ms: number): Date {
  return new Date(instant.getTime() + ms)
}

/** The calendar day in Kinshasa, as YYYY-MM-DD. */
export function dayOf(instant: Date): string {
  return addMs(instant, UTC_OFFSETS.Kinshasa).toISOString().slice(0, 10)
}

export function startOfDay(day: string): Date {
  return addMs(new Date(`${day}T00:00:00Z`), -UTC_OFFSETS.Kinshasa)
}

export function addDays(day: string, days: number): string {
  return dayOf(addMs(startOfDay(day), days * DAY))
}

/** The Monday that starts the week in Kinshasa, as YYYY-MM-DD. */
export function weekOf(instant: Date): string {
  const daysSinceMonday = (addMs(instant, UTC_OFFSETS.Kinshasa).getUTCDay() + 6) % 7
  return addDays(dayOf(instant), -daysSinceMonday)
}

/** Today's date once Kinshasa has reached `hour`, else null. */
export function todayFrom(hour: number, now: Date): string | null {
  const today = dayOf(now)
  return now >= addMs(startOfDay(today), hour * HOUR) ? today : null
}

export function ageOn(day: string, birthDate: string): number {
  const years = Number(day.slice(0, 4)) - Number(birthDate.slice(0, 4))
  return day.slice(5) < birthDate.slice(5) ? years - 1 : years
}

/** `25/12/2026`, in Kinshasa. */
export function formatDate(instant: Date | string): string {
  return dayOf(new Date(instant)).split('-').reverse().join('/')
}

/** `16 h 00`. */
export function formatTime(instant: Date | string, city: City = 'Kinshasa'): string {
  const clock = addMs(new Date(instant), UTC_OFFSETS[city]).toISOString().slice(11, 16)
  return clock.replace(':', '\u00a0h\u00a0')
}

export function formatDateTime(instant: Date | string): string {
  return `${formatDate(instant)} à ${formatTime(instant)}`
}

// Spelt out, as loading Intl's French data blocks a cheap phone for a noticeable time.
const WEEKDAYS = 'dimanche lundi mardi mercredi jeudi vendredi samedi'.split(' ')
const MONTHS =
  'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' ')

/** `samedi 26 décembre`, in Kinshasa. */
export function formatLongDay(instant: Date | string): string {
  const local = addMs(new Date(instant), UTC_OFFSETS.Kinshasa)
  const day = local.getUTCDate()
  return `${WEEKDAYS[local.getUTCDay()]} ${day === 1 ? '1er' : day} ${MONTHS[local.getUTCMonth()]}`
}

/** `12 min`, `5 h` or `3 j`, rounded down. */
export function formatDuration(ms: number): string {
  if (ms < HOUR) return `${Math.max(0, Math.floor(ms / MINUTE))}\u00a0min`
  return ms < 3 * DAY ? `${Math.floor(ms / HOUR)}\u00a0h` : `${Math.floor(ms / DAY)}\u00a0j`
}

/** `12,4 s`. */
export function formatSeconds(ms: number): string {
  return `${(ms / SECOND).toFixed(1).replace('.', ',')}\u00a0s`
}

/** `1 h 30`, `45 min` */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  if (hours === 0) return `${rest}\u00a0min`
  return `${hours}\u00a0h${rest ? `\u00a0${String(rest).padStart(2, '0')}` : ''}`
}
