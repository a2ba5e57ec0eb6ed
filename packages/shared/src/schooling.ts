export const SCHOOL_LEVELS = [
  'Primaire',
  '7e',
  '8e',
  '1re des humanités',
  '2e des humanités',
  '3e des humanités',
  '4e des humanités',
  'Université',
] as const

export const SCHOOL_OPTIONS = [
  'Scientifique',
  'Latin-philo',
  'Pédagogie générale',
  'Commerciale et gestion',
  'Technique',
  'Autre',
] as const

export type SchoolLevel = (typeof SCHOOL_LEVELS)[number]
export type SchoolOption = (typeof SCHOOL_OPTIONS)[number]

export const PROVINCES = [
  'Bas-Uele',
  'Équateur',
  'Haut-Katanga',
  'Haut-Lomami',
  'Haut-Uele',
  'Ituri',
  'Kasaï',
  'Kasaï-Central',
  'Kasaï-Oriental',
  'Kinshasa',
  'Kongo-Central',
  'Kwango',
  'Kwilu',
  'Lomami',
  'Lualaba',
  'Mai-Ndombe',
  'Maniema',
  'Mongala',
  'Nord-Kivu',
  'Nord-Ubangi',
  'Sankuru',
  'Sud-Kivu',
  'Sud-Ubangi',
  'Tanganyika',
  'Tshopo',
  'Tshuapa',
] as const

export type Province = (typeof PROVINCES)[number]
