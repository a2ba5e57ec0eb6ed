import { startSpreadMs } from '@champion/shared/contest-crowd'
import { formatFc } from '@champion/shared/money'
import { potAmount, saturdayPot } from '@champion/shared/pot'
import { formatLongDay, formatTime, HOUR, SECOND } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { useSite } from '../../api/site.ts'
import { useIsStakeOffered, useIsWalletOffered } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Figure } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { useElapsed } from '../../ui/use-elapsed.ts'
import { ContestTerms } from './contest-terms.tsx'
import { Countdown } from './countdown.tsx'
import { canBeMended, type ServerClock, type Upcoming } from './use-board.ts'

interface ContestCardProps {
  contest: Upcoming
  clock: ServerClock
  isStarting: boolean
  onStart: () => void
}

const WHY_CLOSED: Partial<Record<Upcoming['phase'], string>> = {
  notReady: 'Les inscriptions ne sont pas encore ouvertes.',
  full: 'Ce concours est complet : toutes les places sont prises.',
  counting: 'Le concours est terminé. Les résultats arrivent dans un instant.',
}

function Refusal({ text }: { text: string }): ReactNode {
  return (
    <>
      <Notice tone="warn">{text}</Notice>
      <ButtonLink to="/entrainement" look="soft">
        S’entraîner gratuitement
      </ButtonLink>
    </>
  )
}

function VisitorStep({
  contest: { id, phase, fee, refusal, entryOpensAt },
  hasStarted,
}: {
  contest: Upcoming
  hasStarted: boolean
}): ReactNode {
  if (phase === 'upcoming')
    return (
      <Notice tone="warn">
        Les inscriptions à ce concours ouvrent le {formatLongDay(entryOpensAt)}.
      </Notice>
    )
  if (phase !== 'open' || hasStarted)
    return <Notice tone="warn">{WHY_CLOSED[phase] ?? 'Les inscriptions sont fermées.'}</Notice>
  if (refusal && !canBeMended({ refusal })) return <Refusal text={refusal.message} />
  return (
    <ButtonLink to={`/payment?concours=${id}`} look="gold">
      S'inscrire au concours ({formatFc(fee)})
    </ButtonLink>
  )
}

function EntrantStep({
  contest,
  now,
  isStarting,
  onStart,
}: Omit<ContestCardProps, 'clock'> & { now: number }): ReactNode {
  const { entry, startsAt, endsAt, seats, seatsLeft } = contest
  const [placeInCrowd] = useState(Math.random)
  const leftMs = Date.parse(startsAt) - now
  if (entry?.attempt === 'played') {
    return (
      <Notice tone="good">
        Vos réponses sont enregistrées. Résultats peu après {formatTime(endsAt)}, heure de Kinshasa.
      </Notice>
    )
  }
  if (leftMs > HOUR)
    return (
      <Notice tone="good">
        Votre inscription est confirmée. Revenez sur cette page à l’heure du concours.
      </Notice>
    )
  if (leftMs > 0)
    return (
      <Notice tone="good">
        Salle d’attente : restez sur cette page, le bouton de départ apparaîtra tout seul.
      </Notice>
    )
  const isRunning = entry?.attempt === 'running'
  if (!isRunning && now >= Date.parse(endsAt))
    return (
      <Notice tone="warn">Le concours est terminé. Votre inscription va être remboursée.</Notice>
    )
  const turnInMs =
    leftMs +
    placeInCrowd * startSpreadMs(seats - seatsLeft, Date.parse(endsAt) - Date.parse(startsAt))
  if (!isRunning && turnInMs > 0)
    return (
      <Notice tone="good">
        Votre départ dans {Math.ceil(turnInMs / SECOND)}&nbsp;s. Chacun a son propre chrono : vous
        ne perdez rien à attendre.
      </Notice>
    )
  return (
    <>
      <Button look="gold" disabled={isStarting} onClick={onStart}>
        {isRunning ? 'Reprendre ma tentative' : 'Commencer le concours'}
      </Button>
      {!isRunning && (
        <small>
          Une seule tentative, à commencer avant {formatTime(endsAt)}, heure de Kinshasa.
        </small>
      )}
    </>
  )
}

export function ContestCard({ clock, ...props }: ContestCardProps): ReactNode {
  const now = clock.origin + useElapsed(clock.stopwatch, 250)
  const { isWeekly, startsAt, endsAt, fee, prize, pot, seats, seatsLeft, entry } = props.contest
  const leftMs = Date.parse(startsAt) - now
  const isEntryOffered = useIsWalletOffered()
  const isStakeOffered = useIsStakeOffered()
  return (
    <Card hero title={isWeekly ? 'Concours du samedi' : 'Concours spécial'}>
      <p>
        Le {formatLongDay(startsAt)}, à {formatTime(startsAt)} à Kinshasa et{' '}
        {formatTime(startsAt, 'Lubumbashi')} à Lubumbashi.
      </p>
      {leftMs > 0 ? (
        <Countdown leftMs={leftMs} />
      ) : (
        now < Date.parse(endsAt) && <Figure>Le concours est en cours !</Figure>
      )}
      {(entry ?? (fee === 0 ? isEntryOffered : isStakeOffered)) && (
        <ContestTerms
          fee={entry?.fee ?? fee}
          // The estimate counts the entry of whoever is reading it.
          prize={
            pot
              ? Math.max(prize, potAmount(pot, fee * (seats - seatsLeft + (entry ? 0 : 1))))
              : (entry?.prize ?? prize)
          }
          atMost={pot ? potAmount(pot, fee * seats) : undefined}
          pot={pot}
          seats={`${seatsLeft} sur ${seats}`}
        />
      )}
      {entry ? (
        <EntrantStep {...props} now={now} />
      ) : isEntryOffered ? (
        <VisitorStep contest={props.contest} hasStarted={leftMs <= 0} />
      ) : (
        <Refusal text="Les inscriptions ne sont pas proposées dans Telegram." />
      )}
    </Card>
  )
}

/** The same shape, from the settings alone, while the calendar loads. */
export function ContestOutline(): ReactNode {
  const site = useSite()
  const pot = saturdayPot(site)
  const isEntryOffered = useIsStakeOffered()
  return (
    <Card hero title="Concours du samedi">
      <p>
        Le rendez-vous de la semaine, à 16&nbsp;h&nbsp;00 à Kinshasa et 17&nbsp;h&nbsp;00 à
        Lubumbashi.
      </p>
      <Countdown leftMs={null} />
      {isEntryOffered && (
        <ContestTerms
          fee={site.contestFee}
          prize={pot ? null : site.contestPrize}
          pot={pot}
          seats="…"
        />
      )}
      <Button look="gold" disabled>
        Chargement…
      </Button>
    </Card>
  )
}
