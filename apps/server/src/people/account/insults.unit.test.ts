import { expect, test } from 'vitest'
import { isInsult } from './insults.ts'

test.each([
  'Connard',
  'gros con',
  'S4l0pe',
  'p.u.t.e',
  'PUUUUTE',
  'ta gueule',
  'GrosCon',
  'Zoba 243',
  'mjinga',
  'ＦＵＣＫ',
  'Enculé',
])('%s is an insult', (name) => expect(isInsult(name)).toBe(true))

test.each([
  'Constance',
  'Congo',
  'Concours',
  'Bitende',
  'Hercule',
  'Député',
  'Monique',
  'Dominique Tambwe',
  'Véronique Tamba',
  'Kumakamba',
  'Mavinga',
  'Violette',
  'Omer Delo',
  'Lisa Lopez',
  'Institut technique Tamu',
  'Okapi 5370',
  'Ruben Culumbu',
  'Mbata R.',
])('%s is not', (name) => expect(isInsult(name)).toBe(false))
