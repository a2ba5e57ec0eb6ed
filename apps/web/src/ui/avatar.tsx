import { AVATAR_ANIMALS } from '@champion/shared/progress'
import type { ReactNode } from 'react'

interface Animal {
  coat: string
  muzzle: string
  /** The left half of what lies behind the head, and of what lies on it, with their colours. */
  behind: [path: string, fill: string]
  over?: [path: string, fill: string]
}

const ROUND_EAR = 'M14 9a5 5 0 100 10 5 5 0 000-10'
/** In the order of `AVATAR_ANIMALS`. */
const ANIMALS: Animal[] = [
  {
    coat: '#f5b23c',
    muzzle: '#fff3d6',
    behind: [ROUND_EAR, '#8a5200'],
    over: [
      'M19 15a1.5 1.5 0 100 3 1.5 1.5 0 000-3M13 28a1.5 1.5 0 100 3 1.5 1.5 0 000-3M24 14h-1v6h1',
      '#5a3200',
    ],
  },
  {
    coat: '#f7c873',
    muzzle: '#fff3d6',
    behind: ['M24 5l-6 4-7 0-1 7-6 4 3 7-2 7 7 3 3 7 9-1z', '#a8480f'],
  },
  {
    coat: '#4a3b38',
    muzzle: '#e0b79a',
    behind: ['M9 20a5 5 0 100 10 5 5 0 000-10', '#c99a7a'],
    over: ['M24 21c-3-6-11-4-10 3 0 5 5 8 10 8z', '#e0b79a'],
  },
  {
    coat: '#a9b6c9',
    muzzle: '#a9b6c9',
    behind: ['M16 14C4 8 0 22 4 31c3 6 9 4 12 0z', '#7f8ea6'],
    over: ['M24 27h-4v15q0 4 4 4z', '#8c9bb3'],
  },
  {
    coat: '#ffffff',
    muzzle: '#8d97a8',
    behind: ['M12 19c-3-6-1-12 1-13 4 2 7 6 7 9zM24 7h-3v8h3', '#22252e'],
    over: ['M24 15h-6l6 3zM24 19h-4l4 3zM10 24l6 3-6 2zM12 32l5-1-3 4z', '#22252e'],
  },
  {
    coat: '#35b56a',
    muzzle: '#ffc933',
    behind: ['M24 3c-4 2-4 5-3 8-2-2-4-3-6-2 0 3 2 6 9 8z', '#e5484d'],
    over: ['M18 19a5 5 0 100 10 5 5 0 000-10', '#ffffff'],
  },
]
const GROUNDS = ['#2b7de0', '#17a398', '#ffc933', '#f2768a', '#8f5be8', '#ff9a4d']

export const avatarName = (index: number): string =>
  `${AVATAR_ANIMALS[index % ANIMALS.length]} ${index < ANIMALS.length ? 1 : 2}`

export function Avatar({ index, size = 44 }: { index: number; size?: number }): ReactNode {
  const animal = ANIMALS[index % ANIMALS.length]
  if (!animal) return null
  const pair = ([d, fill]: Animal['behind']): ReactNode => (
    <>
      <path d={d} fill={fill} />
      <path d={d} fill={fill} transform="matrix(-1 0 0 1 47.8 0)" />
    </>
  )
  return (
    <svg width={size} height={size} viewBox="0 0 48 48" aria-hidden>
      <rect
        width="48"
        height="48"
        rx="16"
        fill={GROUNDS[(index < ANIMALS.length ? index : index + 3) % GROUNDS.length]}
      />
      {pair(animal.behind)}
      <circle cx="24" cy="26" r="14" fill={animal.coat} />
      {animal.over && pair(animal.over)}
      {animal.muzzle !== animal.coat && (
        <ellipse cx="24" cy="33" rx="7" ry="5.5" fill={animal.muzzle} />
      )}
      <path d="M18.5 24v1m11-1v1" stroke="#1c1410" strokeWidth="3.5" strokeLinecap="round" />
      <path
        d="M23 31h2m-4 3q3 2.5 6 0"
        fill="none"
        stroke="#1c1410"
        strokeWidth="1.5"
        strokeLinecap="round"
      />
    </svg>
  )
}
