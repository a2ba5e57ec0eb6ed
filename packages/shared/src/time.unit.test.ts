import { expect, test } from 'vitest'
import { ageOn, dayOf, formatDateTime, formatLongDay, formatTime, weekOf } from './time.ts'

test('days and weeks turn at midnight in Kinshasa', () => {
  const sunday = new Date('2027-02-28T22:59:59.999Z')
  const monday = new Date('2027-02-28T23:00:00.000Z')
  expect([dayOf(sunday), weekOf(sunday)]).toEqual(['2027-02-28', '2027-02-22'])
  expect([dayOf(monday), weekOf(monday)]).toEqual(['2027-03-01', '2027-03-01'])
})

test('a year of age is gained on the birthday', () => {
  expect(['2027-05-03', '2027-05-04'].map((day) => ageOn(day, '2009-05-04'))).toEqual([17, 18])
  expect(['2026-02-28', '2026-03-01'].map((day) => ageOn(day, '2008-02-29'))).toEqual([17, 18])
})

test('an instant is written in French, in local time', () => {
  const instant = '2027-04-30T23:05:00Z'
  expect(formatDateTime(instant)).toBe('01/05/2027 à 00\u00a0h\u00a005')
  expect(formatTime(instant, 'Lubumbashi')).toBe('01\u00a0h\u00a005')
  expect(formatLongDay(instant)).toBe('samedi 1er mai')
})

test('every day of a year is named as Intl names it', () => {
  const french = new Intl.DateTimeFormat('fr-FR', {
    dateStyle: 'full',
    timeZone: 'Africa/Kinshasa',
  })
  for (let day = 1; day <= 366; day++) {
    const instant = new Date(Date.UTC(2028, 0, day, 12))
    expect(`${formatLongDay(instant).replace('1er', '1')} 2028`).toBe(french.format(instant))
  }
})
