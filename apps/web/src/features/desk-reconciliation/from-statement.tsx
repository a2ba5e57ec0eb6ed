import { MAX_STATEMENT_BYTES } from '@champion/shared/upload-limits'
import type { ReactNode } from 'react'
import { problemOf } from '../../api/errors.ts'
import type { StatementReport } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { FileDrop } from '../../ui/file-drop.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { InView } from '../file-preview/in-view.tsx'
import { useUpload } from '../../api/use-upload.ts'
import type { Reconciled } from './findings.ts'
import { ReconciliationResult } from './reconciliation-result.tsx'

type Columns = StatementReport['columns']

const NEEDED: (keyof Columns)[] = ['transactionId', 'amount', 'phone']

const COLUMNS: [keyof Columns, string][] = [
  ['transactionId', 'ID de transaction'],
  ['amount', 'Montant reçu'],
  ['phone', 'Numéro du payeur'],
  ['status', 'Statut'],
  ['currency', 'Devise'],
  ['withdrawn', 'Montant sorti'],
  ['direction', 'Sens (entrée ou sortie)'],
]

function MissingColumns({ columns }: { columns: Columns }): ReactNode {
  const missing = COLUMNS.filter(([name]) => NEEDED.includes(name) && columns[name] === null)
  if (missing.length === 0) return null
  const names = missing.map(([, label]) => `«\u00a0${label}\u00a0»`).join(', ')
  return (
    <Notice tone="warn">
      {missing.length > 1
        ? `Colonnes non reconnues : ${names}. Sans elles, aucun dépôt ne peut concorder : choisissez-les ci-dessous.`
        : `Colonne non reconnue : ${names}. Sans elle, aucun dépôt ne peut concorder : choisissez-la ci-dessous.`}
    </Notice>
  )
}

export function FromStatement(): ReactNode {
  const upload = useUpload({
    maxBytes: MAX_STATEMENT_BYTES,
    read: (reply) => JSON.parse(reply) as Reconciled & Pick<StatementReport, 'headers' | 'columns'>,
  })
  const { data, variables } = upload
  function send(file: File, columns?: Columns): void {
    const query = new URLSearchParams(
      Object.entries(columns ?? {}).map(([name, index]) => [name, String(index ?? '')]),
    )
    upload.mutate({ file, path: `/api/admin/statement?${query.toString()}` })
  }
  return (
    <>
      <FileDrop
        label="Choisir un relevé"
        hint="CSV ou Excel (xlsx), 50 000 lignes et 10 Mo au plus"
        progress={upload.progress}
        onFile={send}
      />
      {upload.error && (
        <InView>
          <Notice tone="bad">{problemOf(upload.error).message}</Notice>
        </InView>
      )}
      {data && variables && (
        <InView>
          <MissingColumns columns={data.columns} />
          {data.columns.transactionId !== null && data.columns.amount !== null && (
            <ReconciliationResult {...data} />
          )}
          <Card title="Colonnes reconnues">
            <small>Corrigez-les si besoin : le relevé est relu aussitôt.</small>
            <Grid>
              {COLUMNS.map(([name, label]) => (
                <Select
                  key={name}
                  label={label}
                  name={name}
                  value={data.columns[name] ?? ''}
                  options={[
                    ['', 'Aucune'],
                    ...data.headers.map((header, index): [string, string] => [
                      String(index),
                      header || `Colonne ${index + 1}`,
                    ]),
                  ]}
                  onChange={({ target }) =>
                    send(variables.file, {
                      ...data.columns,
                      [name]: target.value === '' ? null : Number(target.value),
                    })
                  }
                />
              ))}
            </Grid>
          </Card>
        </InView>
      )}
    </>
  )
}
