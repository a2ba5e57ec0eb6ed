import { countOf, tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { QuestionSummary } from '../desk-questions/question-summary.tsx'
import { RemarksCard } from '../file-preview/remarks-card.tsx'
import type { Report } from './import-reply.ts'

interface ImportOutcomeProps {
  report: Report
  isForPaper: boolean
  /** Null once the questions are imported. */
  onImport: (() => void) | null
}

const WARNINGS_ON_TOP = 3

export function ImportOutcome({ report, isForPaper, onImport }: ImportOutcomeProps): ReactNode {
  const { format, imported, duplicates, skipped, warnings, preview } = report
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
        {warnings.slice(0, WARNINGS_ON_TOP).map(({ where, reason }) => (
          <Notice key={reason} tone="warn">
            <strong>À vérifier ({where}).</strong> {tiePunctuation(reason)}
          </Notice>
        ))}
        {onImport && imported > 0 && (
          <p>Vérifiez les bonnes réponses, puis importez en bas de page.</p>
        )}
        {!onImport && (
          <Notice tone="good">
            {countOf(imported, 'question ajoutée', 'questions ajoutées')} à{' '}
            {isForPaper ? 'l’épreuve' : 'la banque'}.
          </Notice>
        )}
      </Card>
      <RemarksCard title="Autres points à vérifier" items={warnings.slice(WARNINGS_ON_TOP)} />
      <RemarksCard title="Éléments écartés" items={skipped} />
      {onImport && preview.length > 0 && (
        <>
          <h2>
            Vérifiez les bonnes réponses
            {imported > preview.length && ` (${preview.length} premières questions)`}
          </h2>
          <Grid>
            {preview.map((question, index) => (
              <QuestionSummary
                key={index}
                question={isForPaper ? { ...question, pool: undefined } : question}
              />
            ))}
          </Grid>
          <Button onClick={onImport}>Importer {countOf(imported, 'question')}</Button>
        </>
      )}
    </>
  )
}
