import { countOf, tiePunctuation } from '@champion/shared/text'
import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { toError } from '../../api/files.ts'
import type { ImportEvent } from '../../api/trpc.ts'
import { DownloadButton } from '../desk/action-button.tsx'
import { InView } from '../desk/in-view.tsx'
import { ListCard } from '../desk/list-card.tsx'
import { POOL_CHOICES } from '../desk/pools.ts'
import { useUpload } from '../desk/use-upload.ts'
import { Button } from '../../ui/button.tsx'
import { ListItem, Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { SubjectInput } from '../desk-questions/question-editor.tsx'
import { QuestionSummary } from '../desk-questions/question-summary.tsx'

type Report = Extract<ImportEvent, { report: unknown }>['report']

/** The last whole line of the reply so far. */
function lastEvent(reply: string): ImportEvent {
  return JSON.parse(reply.split('\n').slice(-2, -1)[0] ?? '{"progress":0}') as ImportEvent
}

function readReport(reply: string): Report {
  const event = lastEvent(reply)
  if ('report' in event) return event.report
  throw 'error' in event ? toError(event.error) : new Error('The reply was cut short')
}

function progressIn(reply: string): number {
  const event = lastEvent(reply)
  return 'progress' in event ? event.progress : 1
}

function Outcome({
  report,
  onImport,
}: {
  report: Report
  onImport: (() => void) | null
}): ReactNode {
  const { format, imported, duplicates, skipped, preview } = report
  return (
    <>
      <Card title={onImport ? 'Aperçu' : 'Import terminé'}>
        <p>Format reconnu : {format}</p>
        <Stats
          items={[
            [onImport ? 'À importer' : 'Importées', imported],
            ['Doublons', duplicates],
            ['Écartées', skipped.length],
          ]}
        />
        {onImport && imported > 0 && (
          <Button onClick={onImport}>Importer {countOf(imported, 'question')}</Button>
        )}
        {!onImport && (
          <Notice tone="good">
            {countOf(imported, 'question ajoutée', 'questions ajoutées')} à la banque.
          </Notice>
        )}
      </Card>
      <ListCard title="Éléments écartés" items={skipped}>
        {({ where, reason }, index) => (
          <ListItem key={index}>
            <strong>{where}</strong>
            <span>{tiePunctuation(reason)}</span>
          </ListItem>
        )}
      </ListCard>
      {onImport && preview.length > 0 && (
        <>
          <h2>
            Vérifiez les bonnes réponses
            {imported > preview.length && ` (${preview.length} premières questions)`}
          </h2>
          <Grid>
            {preview.map((question, index) => (
              <QuestionSummary key={index} question={question} />
            ))}
          </Grid>
        </>
      )}
    </>
  )
}

export function QuestionImport(): ReactNode {
  const [options, setOptions] = useState({ pool: '', category: '' })
  const upload = useUpload({ maxBytes: MAX_QUESTION_FILE_BYTES, read: readReport, progressIn })
  const isPreview = upload.variables?.path.includes('dryRun=true')
  const previewed = isPreview ? upload.variables?.file : undefined

  function send(file: File, dryRun: boolean, chosen = options): void {
    const query = new URLSearchParams(
      Object.entries({ ...chosen, dryRun: String(dryRun) }).filter(([, value]) => value.trim()),
    )
    upload.mutate({ file, path: `/api/admin/questions/import?${query.toString()}` })
  }

  function choose(changes: Partial<typeof options>): void {
    const chosen = { ...options, ...changes }
    setOptions(chosen)
    if (previewed && JSON.stringify(chosen) !== JSON.stringify(options))
      send(previewed, true, chosen)
  }

  return (
    <Page
      title="Importer des questions"
      intro="Déposez le fichier tel quel : vous verrez un aperçu avant tout enregistrement."
    >
      <Card>
        <Grid>
          <Select
            label="Réserve"
            name="pool"
            hint="Par défaut, une question sans réserve va aux parties à gains."
            options={[['', 'Celle du fichier'], ...POOL_CHOICES]}
            value={options.pool}
            onChange={({ target }) => choose({ pool: target.value })}
          />
          <SubjectInput
            optional
            hint="Laissez vide pour garder celles du fichier."
            onBlur={(category) => choose({ category })}
          />
        </Grid>
        <FileDrop
          label="Choisir un fichier de questions"
          hint="Excel, CSV, JSON, Kahoot, Quizizz, Moodle… 20 Mo au plus"
          progress={upload.progress}
          onFile={(file) => send(file, true)}
        />
        <Row>
          <DownloadButton
            label="Télécharger un modèle"
            path="/api/admin/questions/template.csv"
            fileName="modele-questions.csv"
          />
        </Row>
      </Card>
      {upload.error && (
        <InView>
          <Notice tone="bad">{problemOf(upload.error).message}</Notice>
        </InView>
      )}
      {upload.data && (
        <InView>
          <Outcome
            report={upload.data}
            onImport={previewed ? () => send(previewed, false) : null}
          />
        </InView>
      )}
    </Page>
  )
}
