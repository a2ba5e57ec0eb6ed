import { countOf } from '@champion/shared/text'
import { formatMinutes } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { Link, navigate } from '../../ui/navigation.tsx'
import { ItemFields, readItemFields } from '../desk-catalogue/item-fields.tsx'
import {
  DeskQuestionFields,
  QuestionEditor,
  readQuestionFields,
} from '../desk-questions/question-editor.tsx'
import { QuestionSummary } from '../desk-questions/question-summary.tsx'
import { ActionButton, DownloadButton } from '../desk/action-button.tsx'
import { passagesOf } from '../question-editor/rich-fields.tsx'
import { type DeskPaper, PaperFields, readPaperFields } from './paper-fields.tsx'

const desk = api.admin.papers

function Sale({ id, title, packs, isPublished }: DeskPaper): ReactNode {
  const isOnSale = isPublished && packs.some((pack) => pack.isPublished)
  async function sellAlone(read: FieldReader): Promise<void> {
    const item = await api.admin.catalogue.create.mutate({
      kind: 'pack',
      ...readItemFields(read),
      paperIds: [id],
    })
    navigate(`/admin/catalogue/${item.id}`)
  }
  return (
    <Card title="Vente">
      {!isOnSale && (
        <Notice tone="warn">
          Personne ne peut encore l’acheter : {!isPublished && 'publiez-la, puis '}mettez en vente
          un article qui la contient.
        </Notice>
      )}
      {packs.map((pack) => (
        <Link key={pack.id} to={`/admin/catalogue/${pack.id}`}>
          {pack.title} ({pack.isPublished ? 'en vente' : 'hors vente'})
        </Link>
      ))}
      <Row>
        <FormButton
          label="Vendre seule"
          submitLabel="Créer l’article"
          done="Brouillon créé"
          draft={`sell-paper:${id}`}
          send={sellAlone}
        >
          <ItemFields kind="pack" item={{ title }} />
        </FormButton>
        <ButtonLink to="/admin/catalogue" look="plain" small>
          Faire un pack
        </ButtonLink>
      </Row>
    </Card>
  )
}

function PaperQuestions({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={trpc.admin.papers.questions.useQuery({ id })}>
      {(questions) => {
        const passages = passagesOf(questions.map(({ written }) => written))
        return (
          <>
            <Row>
              <FormButton
                label="Ajouter une question"
                submitLabel="Enregistrer"
                done="Question ajoutée"
                draft={`paper-question:${id}`}
                send={(read) => desk.addQuestion.mutate({ id, ...readQuestionFields(read) })}
              >
                <DeskQuestionFields passages={passages} />
              </FormButton>
              <ButtonLink to={`/admin/epreuves/${id}/import`} look="soft" small>
                Importer un fichier
              </ButtonLink>
              {questions.length > 0 && (
                <DownloadButton
                  label="Exporter"
                  path={`/api/admin/papers/${id}/export.json`}
                  fileName="epreuve.json"
                />
              )}
            </Row>
            <Grid>
              {questions.map((question, position) => (
                <QuestionSummary key={question.id} question={question}>
                  {!(question.explanation && question.written.chapter) && (
                    <Notice tone="warn">
                      Il lui manque{' '}
                      {question.explanation
                        ? 'son chapitre'
                        : question.written.chapter
                          ? 'son explication'
                          : 'son explication et son chapitre'}
                      .
                    </Notice>
                  )}
                  <Row>
                    <strong>N° {position + 1}</strong>
                    <QuestionEditor question={question} passages={passages} />
                    {position > 0 && (
                      <ActionButton
                        label="Monter"
                        look="plain"
                        done="Question déplacée"
                        send={() =>
                          desk.placeQuestion.mutate({
                            id,
                            questionId: question.id,
                            position: position - 1,
                          })
                        }
                      />
                    )}
                    <FormButton
                      label="Enlever"
                      look="plain"
                      submitLabel="Enlever de l’épreuve"
                      done="Question enlevée"
                      send={() =>
                        desk.placeQuestion.mutate({ id, questionId: question.id, position: null })
                      }
                    >
                      <p>Les copies déjà commencées la gardent.</p>
                    </FormButton>
                  </Row>
                </QuestionSummary>
              ))}
            </Grid>
          </>
        )
      }}
    </QueryState>
  )
}

export function PaperEditor({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={trpc.admin.papers.list.useQuery()}>
      {(papers) => {
        const paper = papers.find((each) => each.id === id)
        if (!paper) return <Page title="Épreuve introuvable">{null}</Page>
        const { isPublished } = paper
        return (
          <Page
            title={paper.title}
            intro={`${countOf(paper.questionCount, 'question')} · ${formatMinutes(paper.minutes)} · ${paper.isFree ? 'gratuite' : 'payante'}`}
          >
            <Row>
              <Badge tone={isPublished ? 'good' : 'warn'}>
                {isPublished ? 'Publiée' : 'Brouillon'}
              </Badge>
              <ActionButton
                label={isPublished ? 'Retirer' : 'Publier'}
                look={isPublished ? 'soft' : 'primary'}
                done={isPublished ? 'Épreuve retirée' : 'Épreuve publiée'}
                send={() => desk.setPublished.mutate({ id, isPublished: !isPublished })}
              />
              <FormButton
                label="Modifier la fiche"
                submitLabel="Enregistrer"
                done="Fiche enregistrée"
                draft={`paper:${id}`}
                send={(read) => desk.update.mutate({ id, ...readPaperFields(read) })}
              >
                <PaperFields paper={paper} />
              </FormButton>
            </Row>
            {!paper.isFree && <Sale {...paper} />}
            <PaperQuestions id={id} />
          </Page>
        )
      }}
    </QueryState>
  )
}
