import { extraMsFor, QUESTION_MS, QUESTIONS_PER_PLAY, type Verdict } from '@champion/shared/play'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import type { Reply, RunningPlay } from '../../api/running-play.ts'
import { feel } from '../../host/feel.ts'
import { useHost } from '../../host/use-host.ts'
import { Meter } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { useWholeScreen } from '../../ui/in-question.ts'
import { QuestionCard } from '../../ui/question-card.tsx'
import { Ring } from '../../ui/ring.tsx'
import { SubjectBadge } from '../../ui/subject.tsx'
import { type Toast, toast } from '../../ui/toast.tsx'
import styles from './timed-play.module.css'
import { useTimedPlay } from './use-timed-play.ts'

const VERDICTS: Record<Verdict, Toast> = {
  correct: { title: 'Bonne réponse ! 🎉', tone: 'good' },
  wrong: { title: 'Mauvaise réponse 😢', tone: 'bad' },
  timeout: { title: 'Temps écoulé ! ⏰', tone: 'bad' },
}

export function TimedPlay<Sent extends Reply>(props: RunningPlay<Sent>): ReactNode {
  const host = useHost()
  useWholeScreen()
  useEffect(() => {
    scrollTo(0, 0)
    return host.protectPlay()
  }, [host])
  const { question, locked, note, leftMs, choose } = useTimedPlay({
    ...props,
    onReply({ verdict }) {
      feel(host, !verdict ? 'tap' : verdict === 'correct' ? 'success' : 'error')
      // Shorter than other toasts, so that it is not read as the next question's verdict.
      if (verdict) toast({ ...VERDICTS[verdict], durationMs: 2200 })
    },
  })
  // Also as a toast: on a small screen, the notice can be below the options and out of sight.
  const announce = useEffectEvent(
    () => note && !locked && toast({ title: note, tone: 'info', durationMs: 3000 }),
  )
  useEffect(() => void announce(), [note, question.position])
  const seconds = Math.ceil(leftMs / 1000)

  const header = (
    <>
      <div className={styles.header}>
        <div className={styles.place}>
          <h1>
            Question {question.position}/{QUESTIONS_PER_PLAY}
          </h1>
          <SubjectBadge subject={question.category} />
        </div>
        <div role="timer" aria-label="Secondes restantes">
          <Ring
            share={leftMs / (QUESTION_MS + extraMsFor(question.display))}
            urgent={!locked && seconds <= 5}
          >
            {seconds}
          </Ring>
        </div>
      </div>
      <Meter label="Avancement de la partie" value={question.position} max={QUESTIONS_PER_PLAY} />
    </>
  )
  return (
    <QuestionCard
      header={header}
      text={question.text}
      options={question.options}
      display={question.display}
      choice={locked?.choice}
      correctChoice={locked?.correctChoice}
      onChoose={locked ? undefined : choose}
    >
      {note && <Notice tone="warn">{note}</Notice>}
      {locked?.isRetrying && (
        <Notice tone="warn">Le réseau est lent. Nous renvoyons votre réponse…</Notice>
      )}
    </QuestionCard>
  )
}
