import { formatFc } from '@champion/shared/money'
import { describePot, potOf } from '@champion/shared/pot'
import { countOf } from '@champion/shared/text'
import { formatDate, formatTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { Stats } from '../../ui/data.tsx'
import { Badge, Notice, type Tone } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'

type Contest = Outputs['admin']['contests']['list'][number]

const PHASES: Record<Contest['phase'], [Tone, string]> = {
  upcoming: ['info', 'Ouvre lundi'],
  notReady: ['warn', 'Inscriptions bloquées'],
  open: ['good', 'Inscriptions ouvertes'],
  full: ['good', 'Complet'],
  entryClosed: ['info', 'Inscriptions fermées'],
  running: ['good', 'En cours'],
  counting: ['info', 'Clôture en cours'],
  results: ['info', 'Terminé'],
  cancelled: ['warn', 'Annulé'],
}

export function ContestCard({ contest }: { contest: Contest }): ReactNode {
  const { id, week, phase, status, startsAt, endsAt, fee, prize, seats, seatsTaken, hasQuestions } =
    contest
  const pot = potOf(contest)
  const [tone, label] = PHASES[phase]
  return (
    <Card>
      <Row spread>
        <h2>{week ? 'Concours du samedi' : 'Concours spécial'}</h2>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <p>
        Le {formatDate(startsAt)}, de {formatTime(startsAt)} à {formatTime(endsAt)}
        <br />
        <small>
          Inscription {formatFc(fee)} · {pot ? describePot(pot) : `gain ${formatFc(prize)}`}
          {(contest.feesTaken !== fee * seatsTaken ||
            (!pot && contest.prizesPromised !== prize * seatsTaken)) &&
            `. Certains inscrits ont d’autres conditions : ${formatFc(contest.feesTaken)} payés en tout.`}
        </small>
      </p>
      <Stats
        items={[
          ['Inscrits', `${seatsTaken} sur ${seats}`],
          ['Ont commencé', contest.started],
          ['Ont terminé', contest.finished],
          status === 'scheduled'
            ? ['Coût maximal', formatFc(pot ? Math.max(0, contest.worstCost) : contest.worstCost)]
            : ['Gagnants', contest.winners],
        ]}
      />
      {phase === 'notReady' && (
        <Notice tone="warn">
          {hasQuestions
            ? 'Décidez du sort des questions de départ, sur le tableau de bord.'
            : 'Il faut 25 questions libres dans la réserve « concours ».'}
        </Notice>
      )}
      {status === 'scheduled' && (
        <FormButton
          label="Annuler ce concours"
          look="danger"
          submitLabel="Annuler et rembourser"
          done="Concours annulé"
          send={() => api.admin.contests.cancel.mutate({ id })}
        >
          <p>
            Concours du {formatDate(startsAt)} à {formatTime(startsAt)} :{' '}
            {countOf(seatsTaken, 'inscrit')}, {formatFc(contest.feesTaken)} à rembourser.
          </p>
          <p>Tous les inscrits seront remboursés et personne ne gagnera. C’est définitif.</p>
        </FormButton>
      )}
    </Card>
  )
}
