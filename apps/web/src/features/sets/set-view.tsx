import { countOf } from '@champion/shared/text'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { ReportName } from '../../api/report-name.tsx'
import { useMe } from '../../api/site.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Actions, Card, Disclosure, Row, Stack } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { KeyedQuestion } from '../question-editor/keyed-question.tsx'
import { CodeScreen, useCode } from '../together/code-screen.tsx'
import { Invite } from '../together/invite.tsx'
import { useCreation } from '../together/use-creation.ts'
import { PrintedTest } from './printed-test.tsx'

type OpenedSet = Outputs['sets']['get']

function Sharing({ id, code, title }: OpenedSet): ReactNode {
  const bot = useMe()?.botUsername
  const share = useMutation({
    mutationFn: (isShared: boolean) => api.sets.share.mutate({ id, isShared }),
    onError: (error) => toastError(error),
  })
  return (
    <Card title="Partage">
      <p>
        {code
          ? 'Toute personne qui a ce lien voit les questions et leurs réponses, et peut les copier.'
          : 'Ce questionnaire est privé. Une salle ou un devoir n’ont pas besoin qu’il soit partagé.'}
      </p>
      {code && <Invite code={code} text={`Mon questionnaire « ${title} » sur Champion Quiz :`} />}
      {code && bot && (
        <ButtonLink to={`https://t.me/${bot}?startgroup=quiz_${code}`} look="soft">
          Jouer dans un groupe Telegram
        </ButtonLink>
      )}
      <Button
        look={code ? 'plain' : 'soft'}
        disabled={share.isPending}
        onClick={() => share.mutate(!code)}
      >
        {code ? 'Arrêter le partage' : 'Partager par un lien'}
      </Button>
    </Card>
  )
}

function SetView(set: OpenedSet): ReactNode {
  const { id, code, title, author, isMine, questions } = set
  const { isTelegram } = useHost()
  const copy = useCreation(
    async (original: { id: string } | { code: string }) =>
      `/questionnaires/${(await api.sets.copy.mutate(original)).id}`,
    { toastsError: true },
  )
  return (
    <>
      <Row spread>
        <h1>{title}</h1>
        {!isMine && <ReportName name={title} subject={{ kind: 'set', id }} />}
      </Row>
      <p>
        {countOf(questions.length, 'question')}
        {!isMine &&
          `, par ${author} : copiez-le pour le modifier, ouvrir une salle ou le donner en devoir.`}
      </p>
      {isMine && (
        <ButtonLink to={`/salle?questionnaire=${id}`} look="gold">
          Ouvrir une salle
        </ButtonLink>
      )}
      <Actions>
        {isMine && (
          <ButtonLink to={`/questionnaires/${id}/modifier`} look="soft">
            Modifier
          </ButtonLink>
        )}
        <Button
          look={isMine ? 'soft' : 'gold'}
          disabled={copy.isPending}
          onClick={() => copy.mutate(code && !isMine ? { code } : { id })}
        >
          Faire une copie
        </Button>
        {!isTelegram && (
          <Button look="soft" onClick={() => print()}>
            Imprimer
          </Button>
        )}
      </Actions>
      {isTelegram && <small>Pour l’imprimer, ouvrez son lien de partage dans un navigateur.</small>}
      {isMine && <Sharing {...set} />}
      {/* Folded, as a teacher's screen may be on a wall. */}
      <Disclosure summary="Voir les questions et leurs réponses">
        <Stack>
          {questions.map((question, index) => (
            <Card key={index} title={`Question ${index + 1}`}>
              <KeyedQuestion {...question} />
            </Card>
          ))}
        </Stack>
      </Disclosure>
      {isMine && (
        <FormButton
          label="Supprimer le questionnaire"
          look="danger"
          submitLabel="Supprimer"
          done="Questionnaire supprimé"
          send={() => api.sets.remove.mutate({ id })}
          onDone={() => navigate('/ensemble', { replace: true })}
        >
          <p>
            Il sera effacé pour de bon. Les salles et les devoirs déjà créés gardent leurs
            questions.
          </p>
        </FormButton>
      )}
      <PrintedTest title={title} questions={questions} />
    </>
  )
}

export function OwnSet({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={trpc.sets.get.useQuery({ id })}>{(set) => <SetView {...set} />}</QueryState>
  )
}

export function SharedSet(): ReactNode {
  return (
    <CodeScreen query={trpc.sets.shared.useQuery({ code: useCode() })}>
      {(set) => <SetView {...set} />}
    </CodeScreen>
  )
}
