import { MAX_QUESTION_FILE_BYTES } from '@champion/shared/upload-limits'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { SubjectInput } from '../desk-questions/question-editor.tsx'
import { DownloadButton } from '../desk/action-button.tsx'
import { InView } from '../file-preview/in-view.tsx'
import { POOL_CHOICES } from '../desk/pools.ts'
import { useUpload } from '../../api/use-upload.ts'
import { progressIn, readReport } from '../desk/work-reply.ts'
import { ImportOutcome } from './import-outcome.tsx'
import type { Report } from './import-reply.ts'
import { KeyChoice } from '../file-preview/key-choice.tsx'
import { PastedTest } from '../file-preview/pasted-test.tsx'

const SOURCES = [
  ['file', 'Un fichier'],
  ['text', 'Un texte à coller'],
] as const

/** Into the bank, or at the end of a paper. */
export function QuestionImport({ paperId }: { paperId?: string }): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number][0]>('file')
  const [options, setOptions] = useState({ pool: '', category: '', keys: '' })
  const upload = useUpload({
    maxBytes: MAX_QUESTION_FILE_BYTES,
    read: readReport<Report>,
    progressIn,
  })
  const isPreview = upload.variables?.path.includes('dryRun=true')
  const previewed = isPreview ? upload.variables?.file : undefined
  const keyQuestion = previewed && upload.data?.keyQuestion

  function send(file: File, dryRun: boolean, chosen = options): void {
    const query = new URLSearchParams(
      Object.entries({ ...chosen, dryRun: String(dryRun) }).filter(([, value]) => value.trim()),
    )
    setOptions(chosen)
    upload.mutate({
      file,
      path: `/api/admin/${paperId ? `papers/${paperId}` : 'questions'}/import?${query.toString()}`,
    })
  }

  /** The reading chosen for one file says nothing of the next. */
  const preview = (file: File): void => send(file, true, { ...options, keys: '' })

  function choose(changes: Partial<typeof options>): void {
    const chosen = { ...options, ...changes }
    setOptions(chosen)
    if (previewed && JSON.stringify(chosen) !== JSON.stringify(options))
      send(previewed, true, chosen)
  }

  return (
    <Page
      title="Importer des questions"
      intro="Déposez un fichier tel quel, ou collez votre questionnaire : vous verrez un aperçu avant tout enregistrement."
    >
      <Tabs label="Source des questions" tabs={SOURCES} current={source} onChange={setSource} />
      <Card>
        <Grid>
          {!paperId && (
            <Select
              label="Réserve"
              name="pool"
              hint="Par défaut, une question sans réserve va aux parties à gains."
              options={[['', 'Celle du fichier'], ...POOL_CHOICES]}
              value={options.pool}
              onChange={({ target }) => choose({ pool: target.value })}
            />
          )}
          <SubjectInput
            optional
            hint="Laissez vide pour garder celles du fichier."
            onBlur={(category) => choose({ category })}
          />
        </Grid>
        {source === 'text' ? (
          <PastedTest isBusy={upload.isPending} onFile={preview} onEdit={upload.reset} />
        ) : (
          <>
            <FileDrop
              label="Choisir un fichier de questions"
              hint="Word, Excel, CSV, texte, JSON, Kahoot, Quizizz, Moodle… 20 Mo au plus"
              progress={upload.progress}
              onFile={preview}
            />
            <Row>
              <DownloadButton
                label="Télécharger un modèle"
                path="/api/admin/questions/template.csv"
                fileName="modele-questions.csv"
              />
            </Row>
          </>
        )}
      </Card>
      {upload.error && (
        <InView>
          <Notice tone="bad">{problemOf(upload.error).message}</Notice>
        </InView>
      )}
      {upload.data && (
        <InView>
          {keyQuestion && (
            <KeyChoice keyQuestion={keyQuestion} onChoose={(keys) => choose({ keys })} />
          )}
          {keyQuestion?.chosen !== null && (
            <ImportOutcome
              report={upload.data}
              isForPaper={Boolean(paperId)}
              onImport={previewed ? () => send(previewed, false) : null}
            />
          )}
        </InView>
      )}
      {paperId && (
        <ButtonLink to={`/admin/epreuves/${paperId}`} look="soft">
          Retour à l’épreuve
        </ButtonLink>
      )}
    </Page>
  )
}
