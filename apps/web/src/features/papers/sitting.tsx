import { countOf } from '@champion/shared/text'
import { formatMinutes, MINUTE, SECOND } from '@champion/shared/time'
import { type ReactNode, useEffect, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { useFilesKept } from '../../api/keep-offline.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { navigate, useLocation } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import { useRepeatedOnline } from '../../ui/use-repeated-online.ts'
import { AnswerSheet } from '../answer-sheet/answer-sheet.tsx'
import { ExamClock } from './exam-clock.tsx'
import { PaperCorrection } from './paper-correction.tsx'
import { FlagButton, PaperOrigin } from './paper-parts.tsx'
import {
  handIn,
  justFetched,
  listHandedIn,
  newSitting,
  noteRead,
  type Sheet,
  sheetName,
  type Sitting,
  sittingSlot,
  wasHandedIn,
} from './papers-on-phone.ts'

function AwaitedMark({
  attemptId,
  refetch,
}: {
  attemptId: string
  refetch: () => unknown
}): ReactNode {
  useEffect(() => {
    scrollTo(0, 0)
  }, [])
  // Another tab may be the one that sends it.
  const askIfSent = async (): Promise<unknown> =>
    !listHandedIn().some((copy) => copy.attemptId === attemptId) && (await refetch())
  useRepeatedOnline(askIfSent, 5 * SECOND, attemptId)
  return (
    <Card title="Copie rendue">
      <p>
        Elle sera envoyée dès que vous aurez du réseau. Votre note et le corrigé s’afficheront alors
        ici.
      </p>
      <ButtonLink to="/epreuves" look="soft">
        Retour aux épreuves
      </ButtonLink>
    </Card>
  )
}

function Work({ sheet, refetch }: { sheet: Sheet; refetch: () => unknown }): ReactNode {
  const { attemptId, paper, questions, isGuided } = sheet
  const [slot] = useState(() => sittingSlot(attemptId))
  const [sitting, setSitting] = useState(() => slot.read() ?? newSitting(sheet, false))
  const [isHandedIn, setHandedIn] = useState(() => wasHandedIn(attemptId))
  // Another tab may hold the same paper.
  useEffect(() => {
    function follow(): void {
      setSitting((own) => ({ ...(slot.read() ?? own), index: own.index }))
      setHandedIn(wasHandedIn(attemptId))
    }
    addEventListener('storage', follow)
    return () => removeEventListener('storage', follow)
  }, [slot, attemptId])

  function save(changes: Partial<Sitting>): Sitting {
    const next = { ...(slot.read() ?? sitting), ...changes }
    if (!wasHandedIn(attemptId)) slot.write(next)
    return next
  }
  function finish(): void {
    if (!wasHandedIn(attemptId) && !handIn(slot.read() ?? sitting)) toast(STORAGE_FAILED)
    setHandedIn(true)
  }
  function endOfTime(): void {
    toast({ title: 'Temps écoulé', text: 'Votre copie est rendue.', tone: 'info' })
    finish()
  }

  if (isHandedIn) return <AwaitedMark attemptId={attemptId} refetch={refetch} />
  if (!sitting.hasBegun)
    return (
      <Card title={paper.title}>
        <p>
          {countOf(questions.length, 'question')},{' '}
          {isGuided
            ? 'sans chrono'
            : `en ${formatMinutes(paper.minutes)}. Le chrono part quand vous commencez`}
          .
        </p>
        <Button look="gold" onClick={() => setSitting(save({ hasBegun: true }))}>
          Commencer
        </Button>
        <PaperOrigin {...paper} />
      </Card>
    )
  return (
    <>
      <AnswerSheet
        questions={questions}
        work={sitting}
        onChange={(changes) => setSitting(save({ index: sitting.index, ...changes }))}
        clock={
          !isGuided && (
            <ExamClock
              allowedMs={paper.minutes * MINUTE}
              spentMs={sitting.spentMs}
              onTick={(spentMs) => save({ spentMs })}
              onEnd={endOfTime}
            />
          )
        }
        handInLabel="Rendre ma copie"
        onHandIn={finish}
        afterKey={(index) => <FlagButton attemptId={attemptId} position={index + 1} />}
      />
      <small>{paper.title}. Vos réponses sont gardées sur ce téléphone.</small>
    </>
  )
}

function SomeoneElses(): ReactNode {
  const { pathname } = useLocation()
  return (
    <>
      <h1>Copie d’un autre profil</h1>
      <Notice tone="warn">
        Cette copie n’est pas perdue : elle s’ouvre avec le profil qui l’a commencée.
      </Notice>
      <Button onClick={() => navigate('/qui-joue', { state: { from: pathname } })}>
        Changer de joueur
      </Button>
      <ButtonLink to="/epreuves" look="soft">
        Voir les épreuves
      </ButtonLink>
    </>
  )
}

function OwnSitting({ attemptId }: { attemptId: string }): ReactNode {
  // One that was just fetched is not paid for twice.
  const fresh = justFetched.get()
  useEffect(() => {
    justFetched.set(undefined)
  }, [])
  const query = useOfflineCopy(
    sheetName(attemptId),
    trpc.papers.sheet.useQuery(
      { attemptId },
      {
        initialData: fresh?.attemptId === attemptId ? fresh : undefined,
        staleTime: 30 * MINUTE,
      },
    ),
  )
  useFilesKept(query.data)
  const isMarked = Boolean(query.data?.result)
  useEffect(() => {
    if (isMarked) sittingSlot(attemptId).clear()
    noteRead(attemptId)
  }, [attemptId, isMarked])
  if (problemOf(query.error).code === 'NOT_FOUND') return <SomeoneElses />
  return (
    <QueryState query={query}>
      {(sheet) =>
        sheet.result ? (
          <PaperCorrection sheet={sheet} result={sheet.result} />
        ) : (
          <>
            <h1 className="visually-hidden">{sheet.paper.title}</h1>
            <Work sheet={sheet} refetch={query.refetch} />
          </>
        )
      }
    </QueryState>
  )
}

export function PaperSitting({ attemptId }: { attemptId: string }): ReactNode {
  return useIsPlayer() ? <OwnSitting attemptId={attemptId} /> : <SomeoneElses />
}
