import type { ReactNode } from 'react'
import { encode } from 'uqr'
import styles from './together.module.css'

export function QrCode({ url }: { url: string }): ReactNode {
  const { data, size } = encode(url, { border: 3 })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <title>Code QR à scanner pour entrer</title>
      <path d={squares.join('')} />
    </svg>
  )
}
