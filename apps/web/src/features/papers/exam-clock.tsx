import { MINUTE, SECOND } from '@champion/shared/time'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { classNames } from '../../ui/class-names.ts'
import { toast } from '../../ui/toast.tsx'
import { startStopwatch, useElapsed } from '../../ui/use-elapsed.ts'
import styles from './papers.module.css'

const WARNING_MS = 5 * MINUTE

const pad = (count: number): string => String(count).padStart(2, '0')

interface ExamClockProps {
  allowedMs: number
  /** When the sheet was opened. */
  spentMs: number
  onTick: (spentMs: number) => void
  onEnd: () => void
}

/** It runs while the sheet is open, screen on or off, so a dead battery costs no time. */
export function ExamClock({ allowedMs, spentMs, onTick, onEnd }: ExamClockProps): ReactNode {
  const [opened] = useState(() => ({ spentMs, stopwatch: startStopwatch() }))
  const leftMs = Math.max(0, allowedMs - opened.spentMs - useElapsed(opened.stopwatch, SECOND))
  const seconds = Math.ceil(leftMs / SECOND)
  const isUrgent = leftMs <= WARNING_MS
  const tick = useEffectEvent(() => {
    onTick(allowedMs - leftMs)
    if (leftMs === 0) onEnd()
  })
  useEffect(() => {
    tick()
  }, [seconds])
  useEffect(() => {
    if (isUrgent) toast({ title: 'Il reste moins de 5 minutes', tone: 'info' })
  }, [isUrgent])
  return (
    <strong
      role="timer"
      aria-label="Temps restant"
      className={classNames(styles.clock, isUrgent && styles.urgent)}
    >
      {Math.floor(seconds / 3600)}:{pad(Math.floor(seconds / 60) % 60)}:{pad(seconds % 60)}
    </strong>
  )
}
