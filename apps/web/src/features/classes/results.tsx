import { countOf, tiePunctuation } from '@champion/shared/text'
import { type ReactNode, useState } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { DownloadButton } from '../../host/download-button.tsx'
import { Button } from '../../ui/button.tsx'
import { List, ListItem, Meter, Points } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { useCreation } from '../together/use-creation.ts'

type Report = Outputs['results']['get']

const VIEWS = [
  ['pupils', 'Par élève'],
  ['questions', 'Par question'],
] as const

function ByPupil({ players, questions, missing }: Report): ReactNode {
  const missedBy = (choices: (number | null)[]): string =>
    questions
      .flatMap(({ answerIndex }, index) => (choices[index] === answerIndex ? [] : index + 1))
      .join(', ')
  return (
    <>
      <Card title={countOf(players.length, 'résultat')}>
        <List>
          {players.map(({ name, correct, remark, choices }, index) => (
            <ListItem
              key={index}
              aside={
                <strong>
                  {correct}/{questions.length}
                </strong>
              }
            >
              <strong>{name}</strong>
              {correct < questions.length && <small>À revoir : n°&nbsp;{missedBy(choices)}</small>}
              {remark && <small>{remark}</small>}
            </ListItem>
          ))}
        </List>
      </Card>
      {missing.length > 0 && (
        <Card title={`Pas fait (${missing.length})`}>
          <Points>
            {missing.map((name, index) => (
              <li key={index}>{name}</li>
            ))}
          </Points>
        </Card>
      )}
    </>
  )
}

function ByQuestion({ questions, players }: Report): ReactNode {
  return questions.map(
    ({ text, options, answerIndex, answered, correct, mostChosenWrong }, index) => (
      <Card key={index} title={`Question ${index + 1}`}>
        <strong>{tiePunctuation(text)}</strong>
        <Meter label="Part de bonnes réponses" value={correct} max={Math.max(1, players.length)} />
        <p>
          {countOf(correct, 'bonne réponse', 'bonnes réponses')} sur {players.length} : «{' '}
          {options[answerIndex]} »
        </p>
        {answered < players.length && <small>Sans réponse : {players.length - answered}</small>}
        {mostChosenWrong && (
          <Notice tone="warn">
            Erreur la plus choisie : « {mostChosenWrong.option} » ({mostChosenWrong.count} fois)
          </Notice>
        )}
      </Card>
    ),
  )
}

export function Results({ work }: { work: Inputs['results']['get'] }): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('pupils')
  const newSet = useCreation(
    async (name: typeof work) =>
      `/questionnaires/${(await api.results.setOfMissed.mutate(name)).id}`,
    { toastsError: true },
  )
  return (
    <QueryState query={trpc.results.get.useQuery(work)}>
      {(report) => (
        <>
          <h1>Résultats : {report.title}</h1>
          <Tabs label="Vue des résultats" tabs={VIEWS} current={view} onChange={setView} />
          {view === 'pupils' ? <ByPupil {...report} /> : <ByQuestion {...report} />}
          {report.questions.some(({ correct }) => correct < report.players.length) && (
            <Button disabled={newSet.isPending} onClick={() => newSet.mutate(work)}>
              Créer un questionnaire des questions manquées
            </Button>
          )}
          <DownloadButton look="soft" fetchLink={() => api.results.exportLink.mutate(work)}>
            Exporter pour un tableur
          </DownloadButton>
        </>
      )}
    </QueryState>
  )
}
