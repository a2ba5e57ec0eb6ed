import { formatFc } from '@champion/shared/money'
import { countOf, tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import type { MoveReport } from '../../api/trpc.ts'
import { Points, Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { RemarksCard } from '../file-preview/remarks-card.tsx'

interface MoveOutcomeProps {
  report: MoveReport
  /** Null once it is done. */
  onConfirm: (() => void) | null
}

const asRemark = ({
  email,
  amount,
  reason,
}: MoveReport['held'][number]): { where: string; reason: string } => ({
  where: `${email} : ${formatFc(amount)}`,
  reason,
})

export function MoveOutcome({ report, onConfirm }: MoveOutcomeProps): ReactNode {
  const { players, joined, alreadyImported, totalBalance, questions, drafts, cutShort } = report
  const hasWork = players + totalBalance + questions + drafts + report.takenOutOfPrizes > 0
  return (
    <>
      <Card title={onConfirm ? 'Essai à blanc : rien n’est enregistré' : 'Reprise terminée'}>
        <Stats
          items={[
            ['Joueurs', players],
            ['Total dû', formatFc(totalBalance)],
            ['Dont en vérification', formatFc(report.totalHeld)],
            ['Retraits à payer', report.openWithdrawals],
            ['Questions d’entraînement', questions],
            ['Formations et livres en brouillon', drafts],
          ]}
        />
        <Points>
          {report.sources.map(({ name, rows }) => (
            <li key={name}>
              {name} : {countOf(rows, 'ligne')}
            </li>
          ))}
          {joined > 0 && (
            <li>Joueurs qui ont déjà un compte ici, et gardent son mot de passe : {joined}</li>
          )}
          {alreadyImported > 0 && <li>Joueurs déjà repris : {alreadyImported}</li>}
          {report.takenOutOfPrizes > 0 && (
            <li>Questions publiques sorties des jeux à gains : {report.takenOutOfPrizes}</li>
          )}
        </Points>
        {cutShort.map(({ where, reason }) => (
          <Notice key={where + reason} tone="warn">
            <strong>Export peut-être incomplet : {where}.</strong> {tiePunctuation(reason)}
          </Notice>
        ))}
        {!onConfirm ? (
          <Notice tone="good">
            Vos joueurs se connectent avec leur ancien e-mail et leur ancien mot de passe. Les
            onglets « Soldes » et « Retraits » montrent ce qui attend votre décision.
          </Notice>
        ) : hasWork ? (
          <Form draft={false} submitLabel="Lancer la reprise" onSubmit={onConfirm}>
            <Checkbox
              required
              name="confirmed"
              label={`J’ai vérifié ces chiffres${cutShort.length > 0 ? ' et lu ces avertissements' : ''}. La reprise ne s’annule pas.`}
            />
          </Form>
        ) : (
          <Notice>Il n’y a rien de nouveau à reprendre.</Notice>
        )}
      </Card>
      <RemarksCard title="Soldes en vérification" items={report.held.map(asRemark)} />
      <RemarksCard
        title="Retraits qui attendent votre décision"
        items={report.waitingWithdrawals.map(asRemark)}
      />
      <RemarksCard
        title="Soldes changés depuis leur reprise"
        note="Rien n’est modifié. Au besoin, ajustez le solde sur la fiche du joueur."
        items={report.changed.map(({ email, from, to }) => ({
          where: email,
          reason: `De ${from} à ${to} FC`,
        }))}
      />
      <RemarksCard title="Éléments écartés ou corrigés" items={report.skipped} />
    </>
  )
}
