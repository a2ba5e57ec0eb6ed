import type { ReactNode } from 'react'
import styles from './mascot.module.css'

export type Mood = 'happy' | 'cheering' | 'sorry'

const COAT = '#6b3420'
const INK = '#24110a'

/** Kapi, the okapi. */
export function Mascot({ mood = 'happy', size = 96 }: { mood?: Mood; size?: number }): ReactNode {
  // One half, drawn twice.
  const half = (
    <>
      <g transform={`rotate(${mood === 'sorry' ? -38 : 0} 42 38)`}>
        <path d="M44 40C22 44 6 28 8 10c20-2 36 10 36 30z" fill={COAT} />
        <path d="M39 36C25 36 16 27 15 17c12 1 22 8 24 19z" fill="#f2a78f" />
      </g>
      <path d="M52 24l-2-13" stroke={COAT} strokeWidth="7" />
      <circle cx="50" cy="10" r="4.5" fill="#ffc933" />
      <path d="M60 20C42 20 33 32 33 50c0 16 8 36 27 36z" fill={COAT} />
      <path d="M60 52c-4-18-23-18-23 1 0 12 7 28 23 28z" fill="#f7e6cf" />
      {mood === 'cheering' ? (
        <path d="M41 53q5-8 11 0" fill="none" stroke={INK} strokeWidth="3" />
      ) : (
        <>
          <ellipse cx="47" cy="52" rx="4.5" ry="5.5" fill={INK} />
          <circle cx="48" cy="50" r="1.7" fill="#fff" />
        </>
      )}
      <circle cx="42" cy="62" r="3.5" fill="#f2a78f" />
      <path d="M60 64c-11 0-16 6-16 12s6 12 16 12z" fill="#3d2016" />
      <circle cx="54" cy="71" r="1.7" fill="#b98a70" />
    </>
  )
  return (
    <svg
      className={mood === 'cheering' ? styles.cheering : undefined}
      width={size}
      height={size}
      viewBox="0 0 120 120"
      strokeLinecap="round"
      aria-hidden
    >
      <path d="M30 120c0-24 14-28 18-42h24c4 14 18 18 18 42z" fill={COAT} />
      <path d="M35 107l11 2m-14 6l12 1m41-9l-11 2m14 6l-12 1" stroke="#fff" strokeWidth="3.5" />
      <path d="M42 86q18 12 36 0l3 7-21 17-21-17z" fill="#5ec2ff" />
      <circle cx="60" cy="99" r="4" fill="#ffc933" />
      <path d="M58 20h4v60h-4z" fill={COAT} />
      {half}
      <g transform="matrix(-1 0 0 1 119.5 0)">{half}</g>
      <path
        d={
          { happy: 'M53 78q7 6 14 0', cheering: 'M53 77q7 13 14 0z', sorry: 'M55 81q5-4 10 0' }[
            mood
          ]
        }
        fill={mood === 'cheering' ? '#f2768a' : 'none'}
        stroke="#f7e6cf"
        strokeWidth="2"
      />
    </svg>
  )
}
