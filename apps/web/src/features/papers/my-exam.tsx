import { PAPER_KIND_NAMES } from '@champion/shared/papers'
import { SCHOOL_OPTIONS } from '@champion/shared/schooling'
import { countOf } from '@champion/shared/text'
import { formatMinutes } from '@champion/shared/time'
import { FileText, RotateCcw, Target } from 'lucide-react'
import type { ReactNode } from 'react'
import { ActionForm, FormButton } from '../../api/form-button.tsx'
import { ensureGuest } from '../../api/guest.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Figure, List } from '../../ui/data.tsx'
import { choicesOf, Input, Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card, Columns, Grid, Row, Stack } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { Tile } from '../../ui/tile.tsx'
import { chapterPath, PapersOnPhone, ScoreRow } from './paper-parts.tsx'
import { listSittings } from './papers-on-phone.ts'
type Plan = Outputs['papers']['plan']

const dateOf = (day: string): string => day.split('-').reverse().join('/')

function ExamFields({ plan }: { plan?: Plan }): ReactNode {
  return (
    <>
      <Select
        label="Mon option"
        name="option"
        defaultValue={plan?.option ?? ''}
        options={choicesOf(SCHOOL_OPTIONS, 'Non précisée')}
      />
      <Input
        label="Premier jour de l’examen"
        name="examDay"
        type="date"
        optional
        hint="Votre école vous le dira. Vous pourrez le changer."
        defaultValue={plan?.examDay ?? ''}
      />
    </>
  )
}

function useChoice(): {
  submitLabel: string
  done: string
  send: (read: FieldReader) => Promise<void>
} {
  const { plan } = trpc.useUtils().papers
  return {
    submitLabel: 'Enregistrer',
    done: 'Votre programme est à jour',
    async send(read) {
      const choice = {
        option: SCHOOL_OPTIONS.find((name) => name === read('option')) ?? null,
        examDay: read('examDay') || null,
      }
      await ensureGuest()
      await api.papers.chooseExam.mutate(choice)
      // A new guest's first read may predate the choice, and would not be made again.
      await plan.cancel()
    },
  }
}

function FirstChoice({ plan }: { plan?: Plan }): ReactNode {
  return (
    <Card title="Votre option et votre date">
      <p>Elles servent à choisir vos épreuves, et à les répartir d’ici l’examen.</p>
      <ActionForm {...useChoice()}>
        <ExamFields plan={plan} />
      </ActionForm>
    </Card>
  )
}

function Countdown(plan: Plan): ReactNode {
  const { daysLeft, examDay, option, papersPerWeek } = plan
  const isAhead = daysLeft !== null && daysLeft > 0
  return (
    <Card hero>
      <small>
        {option ?? 'Option non précisée'}
        {examDay && ` · ${dateOf(examDay)}`}
      </small>
      <Figure>
        {isAhead
          ? `Dans ${countOf(daysLeft, 'jour')}`
          : daysLeft === 0
            ? 'C’est aujourd’hui !'
            : examDay
              ? 'Date passée'
              : 'Date à choisir'}
      </Figure>
      {isAhead && <p>Rythme conseillé : {countOf(papersPerWeek, 'épreuve')} par semaine.</p>}
      <Row>
        <FormButton label="Changer d’option ou de date" {...useChoice()}>
          <ExamFields plan={plan} />
        </FormButton>
      </Row>
    </Card>
  )
}

function Today({ dueCount, weakChapters: [weakest], nextPaper, history }: Plan): ReactNode {
  return (
    <Stack>
      <h2>Aujourd’hui</h2>
      <Grid>
        <PapersOnPhone />
        {nextPaper && listSittings().length === 0 && (
          <Tile
            to={`/epreuves/${nextPaper.id}`}
            icon={FileText}
            title={`Passer : ${nextPaper.title}`}
            text={`Prévoyez ${formatMinutes(nextPaper.minutes)} au calme`}
          />
        )}
        {dueCount > 0 && (
          <Tile
            to="/revision"
            icon={RotateCcw}
            tone="warn"
            title="Réviser mes erreurs"
            text={`${countOf(dueCount, 'question')} à revoir`}
          />
        )}
        {weakest && (
          <Tile
            to={chapterPath(weakest)}
            icon={Target}
            tone="bad"
            title={`Travailler : ${weakest.chapter}`}
            text={`${weakest.category} : votre chapitre le plus fragile`}
          />
        )}
      </Grid>
      {!nextPaper && history.length > 0 && (
        <small>
          Pas de nouvelle épreuve prévue aujourd’hui : mieux vaut comprendre ses erreurs d’abord.
        </small>
      )}
    </Stack>
  )
}

function ExamProgress({ option, days, history, weakChapters }: Plan): ReactNode {
  return (
    <Columns>
      <Card title="Les quatre jours">
        <List>
          {days.map(({ kind, sat, papers, last }) => (
            <ScoreRow
              key={kind}
              label={PAPER_KIND_NAMES[kind]}
              {...last}
              detail={
                <small>
                  {papers === 0
                    ? option
                      ? 'Aucune épreuve pour cette option'
                      : 'Choisissez d’abord votre option'
                    : `${countOf(sat, 'épreuve passée', 'épreuves passées')} sur ${papers}`}
                </small>
              }
            />
          ))}
        </List>
        <small>
          Ce sont vos dernières notes en conditions d’examen. Elles ne prédisent pas votre résultat
          à l’Examen d’État.
        </small>
      </Card>
      {weakChapters.length > 0 && (
        <Card title="Chapitres fragiles">
          <List>
            {weakChapters.map((each) => (
              <ScoreRow
                key={chapterPath(each)}
                label={<Link to={chapterPath(each)}>{each.chapter}</Link>}
                detail={<small>{each.category}</small>}
                right={each.right}
                total={each.total}
              />
            ))}
          </List>
        </Card>
      )}
      {history.length > 0 && (
        <Card title="Mes copies">
          <List>
            {history.map(({ attemptId, title, score, total, day, isGuided }) => (
              <ScoreRow
                key={attemptId}
                label={<Link to={`/copie/${attemptId}`}>{title}</Link>}
                detail={
                  <small>
                    {dateOf(day)}
                    {isGuided && ' · pas à pas'}
                  </small>
                }
                right={score}
                total={total}
              />
            ))}
          </List>
        </Card>
      )}
    </Columns>
  )
}

function OwnExam(): ReactNode {
  return (
    <QueryState query={useOfflineCopy('exam-plan', trpc.papers.plan.useQuery())}>
      {(plan) => (
        <>
          {(plan.option ?? plan.examDay) ? <Countdown {...plan} /> : <FirstChoice plan={plan} />}
          <Today {...plan} />
          <ExamProgress {...plan} />
        </>
      )}
    </QueryState>
  )
}

export function MyExam(): ReactNode {
  return useIsPlayer() ? <OwnExam /> : <FirstChoice />
}
