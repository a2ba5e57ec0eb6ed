import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { countOf, tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { ListCard } from '../file-preview/list-card.tsx'
import { RemarksCard } from '../file-preview/remarks-card.tsx'
import { CreditMatched } from './credit-matched.tsx'
import { type Finding, findingsOf, type Reconciled, VERDICTS } from './findings.ts'
import { useBulkCredit } from './use-bulk-credit.ts'

const GROUPS: [title: string, verdicts: Finding['verdict'][]][] = [
  ['À examiner', ['disputed', 'different']],
  ['Prêts à créditer', ['matched']],
  ['Déjà traités', ['credited', 'reversed']],
]

function findingItem({ deposit, verdict, text }: Finding): ReactNode {
  const { id, playerName, transactionId } = deposit
  return (
    <ListItem key={id}>
      <Row spread>
        <strong>{playerName}</strong>
        <Badge tone={VERDICTS[verdict][0]}>{VERDICTS[verdict][1]}</Badge>
      </Row>
      <small>
        <Link to={`/admin/depots?id=${encodeURIComponent(transactionId)}`}>{transactionId}</Link>
      </small>
      {text && <span>{tiePunctuation(text)}</span>}
    </ListItem>
  )
}

export function ReconciliationResult(report: Reconciled): ReactNode {
  const { lineCount, unread, matches, undeclared } = report
  const bulk = useBulkCredit()
  const approvals = matches.flatMap((match) =>
    match.status === 'matched' ? [{ id: match.deposit.id, amount: match.amount }] : [],
  )
  const findings = findingsOf(report, bulk)
  const those = (...verdicts: Finding['verdict'][]): Finding[] =>
    findings.filter(({ verdict }) => verdicts.includes(verdict))
  return (
    <>
      <Card title="Résultat du rapprochement">
        <p>
          {countOf(lineCount, 'transaction lue', 'transactions lues')}
          {unread.length > 0 &&
            `, ${countOf(unread.length, 'ligne non lue', 'lignes non lues')}`},{' '}
          {countOf(those('matched', 'different', 'notFound').length, 'dépôt')} en attente.
        </p>
        <CreditMatched approvals={approvals} bulk={bulk} />
      </Card>
      {GROUPS.map(([title, verdicts]) => (
        <ListCard key={title} title={title} items={those(...verdicts)}>
          {findingItem}
        </ListCard>
      ))}
      <ListCard title="Reçus, mais non déclarés" items={undeclared}>
        {({ transactionId, amount, payerPhone, where }) => (
          <ListItem key={transactionId}>
            <strong>{amount ? formatCdf(amount) : 'Pas en francs congolais entiers'}</strong>
            <small>{transactionId}</small>
            <small>
              {payerPhone ? formatPhone(payerPhone) : 'Payeur inconnu'} · {where}
            </small>
          </ListItem>
        )}
      </ListCard>
      <RemarksCard
        title="Non lus"
        note="Un dépôt dont l’ID y figure n’est pas proposé au crédit, sauf s’il s’agit de frais."
        items={unread}
      />
      <ListCard title="Déclarés, mais absents d’ici" items={those('notFound')}>
        {findingItem}
      </ListCard>
    </>
  )
}
