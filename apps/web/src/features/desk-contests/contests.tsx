import { formatFc } from '@champion/shared/money'
import { formatDate, formatTime, MINUTE } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { useSite } from '../../api/site.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { Queue } from '../desk/queue.tsx'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Stats } from '../../ui/data.tsx'
import { Badge, Notice, type Tone } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card, Page, Row } from '../../ui/layout.tsx'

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

function schedule(read: FieldReader, requestId: string): Promise<unknown> {
  // Typed in Kinshasa time, wherever the admin is.
  const start = Date.parse(`${read('startsAt')}+01:00`)
  return api.admin.contests.create.mutate({
    requestId,
    startsAt: new Date(start).toISOString(),
    endsAt: new Date(start + Number(read('minutes')) * MINUTE).toISOString(),
    fee: read('fee'),
    prize: read('prize'),
    seats: Number(read('seats')),
  })
}

function ContestCard({ contest }: { contest: Contest }): ReactNode {
  const { id, week, phase, status, startsAt, endsAt, fee, prize, seats, seatsTaken, hasQuestions } =
    contest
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
          Inscription {formatFc(fee)} · gain {formatFc(prize)}
          {(contest.feesTaken !== fee * seatsTaken ||
            contest.prizesPromised !== prize * seatsTaken) &&
            `. Certains inscrits ont d’autres conditions : ${formatFc(contest.feesTaken)} payés en tout.`}
        </small>
      </p>
      <Stats
        items={[
          ['Inscrits', `${seatsTaken} sur ${seats}`],
          ['Ont commencé', contest.started],
          ['Ont terminé', contest.finished],
          status === 'scheduled'
            ? ['Coût maximal', formatFc(contest.worstCost)]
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
          <p>Tous les inscrits seront remboursés et personne ne gagnera. C’est définitif.</p>
        </FormButton>
      )}
    </Card>
  )
}

export function Contests(): ReactNode {
  const { contestFee, contestPrize, contestSeats, contestWindowMinutes } = useSite()
  const { idFor, forget } = useRequestId()
  return (
    <Page
      title="Concours"
      intro="Celui du samedi se prépare tout seul. Le coût maximal suppose toutes les places prises et que tout le monde gagne."
    >
      <Row>
        <FormButton
          label="Programmer un concours spécial"
          look="primary"
          submitLabel="Programmer"
          done="Concours programmé"
          onDone={forget}
          send={(read) =>
            schedule(read, idFor(...['startsAt', 'minutes', 'fee', 'prize', 'seats'].map(read)))
          }
        >
          <Input
            label="Début (heure de Kinshasa)"
            name="startsAt"
            type="datetime-local"
            max="2100-01-01T00:00"
            hint="Les inscriptions ouvrent tout de suite, jusqu’au début."
          />
          <Input
            label="Minutes pour commencer"
            name="minutes"
            type="number"
            min={1}
            max={1440}
            defaultValue={contestWindowMinutes}
          />
          <AmountInput label="Inscription" name="fee" defaultValue={contestFee} />
          <AmountInput label="Gain par sans-faute" name="prize" defaultValue={contestPrize} />
          <Input label="Places" name="seats" type="number" min={1} defaultValue={contestSeats} />
        </FormButton>
      </Row>
      <Queue
        query={trpc.admin.contests.list.useQuery(undefined, {
          refetchInterval: ({ state }) =>
            state.data?.some(({ phase }) => phase === 'running' || phase === 'counting')
              ? 3000
              : 20_000,
        })}
      >
        {(contest) => <ContestCard key={contest.id} contest={contest} />}
      </Queue>
    </Page>
  )
}
