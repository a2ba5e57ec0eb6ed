import { countOf } from '@champion/shared/text'
import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { Actions, Grid, Page, Row } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { Tile } from '../../ui/tile.tsx'
import { QuestionEditor } from '../desk-questions/question-editor.tsx'
import { QuestionSummary } from '../desk-questions/question-summary.tsx'
import { LIVE, Queue } from '../desk/queue.tsx'
import { PaperFields, readPaperFields } from './paper-fields.tsx'
function FlaggedQuestions(): ReactNode {
  const flagged = trpc.admin.papers.flagged.useQuery(undefined, LIVE).data ?? []
  const settle = api.admin.papers.settleFlags.mutate
  if (flagged.length === 0) return null
  return (
    <>
      <h2>Questions signalées</h2>
      <Grid>
        {flagged.map(({ comments, papers, ...question }) => (
          <QuestionSummary key={question.id} question={question}>
            <small>{papers.join(', ')}</small>
            {comments.map((comment, index) => (
              <Notice key={index} tone="warn">
                <TypedText>{comment}</TypedText>
              </Notice>
            ))}
            <Actions>
              <QuestionEditor question={question} />
              <FormButton
                label="Répondre"
                submitLabel="Envoyer la réponse"
                done="Signalement traité"
                draft={false}
                send={(read) =>
                  settle({ id: question.id, wasFaulty: read('verdict') === 'faulty' })
                }
              >
                <Select
                  label="Réponse aux élèves"
                  name="verdict"
                  options={[
                    ['right', 'La question est juste'],
                    ['faulty', 'Elle était fautive'],
                  ]}
                  hint="Si elle est fautive, modifiez-la ou enlevez-la d’abord."
                />
              </FormButton>
            </Actions>
          </QuestionSummary>
        ))}
      </Grid>
      <h2>Toutes les épreuves</h2>
    </>
  )
}

export function DeskPapers(): ReactNode {
  return (
    <Page title="Épreuves">
      <Row>
        <FormButton
          label="Nouvelle épreuve"
          submitLabel="Créer le brouillon"
          done="Brouillon créé"
          draft="new-paper"
          send={async (read) =>
            navigate(
              `/admin/epreuves/${(await api.admin.papers.create.mutate(readPaperFields(read))).id}`,
            )
          }
        >
          <PaperFields />
        </FormButton>
      </Row>
      <FlaggedQuestions />
      <Queue query={trpc.admin.papers.list.useQuery()} empty="Aucune épreuve pour le moment.">
        {({ id, title, isPublished, isFree, questionCount, copies }) => (
          <Tile
            key={id}
            to={`/admin/epreuves/${id}`}
            icon={FileText}
            tone={isPublished ? 'good' : 'warn'}
            title={title}
            text={[
              isPublished ? 'Publiée' : 'Brouillon',
              isFree ? 'gratuite' : 'payante',
              countOf(questionCount, 'question'),
              countOf(copies, 'copie'),
            ].join(' · ')}
          />
        )}
      </Queue>
    </Page>
  )
}
