import { type PointerEvent, type ReactNode, useState } from 'react'
import styles from './bar-chart.module.css'

interface BarChartProps {
  title: string
  /** One bar per day (YYYY-MM-DD); null for a day with nothing to measure. */
  days: { day: string; value: number | null }[]
  format: (value: number) => string
  /** The top of the scale, if no value is higher. */
  top?: number
  /** A dashed line; bars above it change colour. */
  threshold?: { value: number; label: string }
}

const HEIGHT = 100
const shortDay = (day = ''): string => `${day.slice(8)}/${day.slice(5, 7)}`

export function BarChart({ title, days, format, top = 0, threshold }: BarChartProps): ReactNode {
  const measured = days.flatMap(({ day, value }, index) =>
    value === null ? [] : [{ day, value, index }],
  )
  const values = measured.map(({ value }) => value)
  const high = Math.max(top, (threshold?.value ?? 0) * 1.25, ...values)
  const low = Math.min(0, ...values)
  const yOf = (value: number): number =>
    high === low ? HEIGHT : ((high - value) / (high - low)) * HEIGHT
  const width = days.length * 10
  const [picked, setPicked] = useState(-1)
  const pick = days[picked]

  // A bar is narrower than a finger and may have no height, so its whole column answers.
  function pickUnder({ clientX, currentTarget }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect()
    const index = Math.floor(((clientX - box.left) / box.width) * days.length)
    setPicked(Math.min(days.length - 1, Math.max(0, index)))
  }

  return (
    <figure className={styles.chart}>
      <figcaption className={styles.scale}>
        <small>
          {low < 0 ? `De ${format(low)} à ${format(high)}` : `Échelle : ${format(high)}`}
        </small>
        {threshold && <small>┄ {threshold.label}</small>}
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden
        onPointerDown={pickUnder}
        onPointerMove={pickUnder}
      >
        {pick && <rect className={styles.picked} x={picked * 10} width={10} height={HEIGHT} />}
        {measured.map(({ day, value, index }) => (
          <rect
            key={day}
            className={
              value < 0 || value > (threshold?.value ?? Infinity) ? styles.over : styles.bar
            }
            x={index * 10 + 1.5}
            width={7}
            y={Math.min(yOf(value), yOf(0))}
            height={Math.abs(yOf(value) - yOf(0))}
          />
        ))}
        <line className={styles.axis} x2={width} y1={yOf(0)} y2={yOf(0)} />
        {threshold && (
          <line
            className={styles.threshold}
            x2={width}
            y1={yOf(threshold.value)}
            y2={yOf(threshold.value)}
          />
        )}
      </svg>
      <div className={styles.scale} aria-hidden>
        <small>{shortDay(days[0]?.day)}</small>
        {pick && (
          <small className={styles.value}>
            {shortDay(pick.day)} : {pick.value === null ? 'aucune donnée' : format(pick.value)}
          </small>
        )}
        <small>{shortDay(days[days.length - 1]?.day)}</small>
      </div>
      <p className="visually-hidden">
        {title}.{' '}
        {measured.map(({ day, value }) => `${shortDay(day)} : ${format(value)}`).join(', ')}
      </p>
    </figure>
  )
}
