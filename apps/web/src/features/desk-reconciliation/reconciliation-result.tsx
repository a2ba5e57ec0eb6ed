import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { countOf, tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { formState } from '../../api/errors.ts'
import type { Outputs } from '../../api/trpc.ts'
import { ListCard } from '../desk/list-card.tsx'
import { type Approval, type BulkCredit, useBulkCredit } from './use-bulk-credit.ts'
import { ListItem } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import { Card, Row } from '../../ui/layout.tsx'

export type Reconciled = Outputs['admin']['deposits']['reconcileSms']

const VERDICTS = {
  matched: ['good', 'Concordant'],
  different: ['warn', 'Différent'],
  notFound: ['info', 'Introuvable'],
  credited: ['good', 'Déjà crédité'],
  disputed: ['bad', 'Crédité, à revoir'],
  reversed: ['info', 'Crédit annulé'],
} as const

interface Finding {
  deposit: { id: string; playerName: string; transactionId: string }
  verdict: keyof typeof VERDICTS
  text?: string
}

const GROUPS: [title: string, verdicts: Finding['verdict'][]][] = [
  ['À examiner', ['disputed', 'different']],
  ['Prêts à créditer', ['matched']],
  ['Déjà traités', ['credited', 'reversed']],
]

function findingsOf({ matches, credited }: Reconciled, bulk: BulkCredit): Finding[] {
  const refusals = new Map(bulk.refused.map(({ id, reason }) => [id, reason]))
  let position = 0
  const pending = matches.map((match): Finding => {
    const { deposit } = match
    if (match.status === 'notFound') return { deposit, verdict: 'notFound' }
    if (match.status === 'different') return { deposit, verdict: 'different', text: match.reason }
    const verdict = position++ < bulk.answered ? 'credited' : 'matched'
    const refusal = refusals.get(deposit.id)
    return refusal
      ? { deposit, verdict: 'different', text: refusal }
      : { deposit, verdict, text: formatCdf(match.amount) }
  })
  const settled = credited.map(({ difference, creditedAmount, ...deposit }): Finding => {
    if (difference) return { deposit, verdict: 'disputed', text: difference }
    return creditedAmount
      ? { deposit, verdict: 'credited', text: formatCdf(creditedAmount) }
      : { deposit, verdict: 'reversed' }
  })
  return [...settled, ...pending]
}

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

function Credit({ approvals, bulk }: { approvals: Approval[]; bulk: BulkCredit }): ReactNode {
  const { action, answered, credited, alreadyCredited, refused } = bulk
  const left = approvals.slice(answered)
  const total = left.reduce((sum, { amount }) => sum + amount, 0)
  return (
    <>
      {credited > 0 && (
        <Notice tone="good">{countOf(credited, 'dépôt crédité', 'dépôts crédités')}.</Notice>
      )}
      {alreadyCredited > 0 && (
        <Notice tone="good">Déjà crédité : {countOf(alreadyCredited, 'dépôt')}.</Notice>
      )}
      {refused.length > 0 && (
        <Notice tone="warn">
          {countOf(refused.length, 'dépôt non crédité', 'dépôts non crédités')} : voyez « À examiner
          ».
        </Notice>
      )}
      {left.length > 0 && (
        <Form
          {...formState(action)}
          submitLabel={`Créditer ${countOf(left.length, 'dépôt concordant', 'dépôts concordants')} (${formatCdf(total)})`}
          busyLabel={`Crédit en cours : ${answered} sur ${approvals.length}…`}
          onSubmit={() => action.mutate(approvals)}
        />
      )}
    </>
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
        <Credit approvals={approvals} bulk={bulk} />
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
      <ListCard
        title="Non lus"
        note="Un dépôt dont l’ID y figure n’est pas proposé au crédit, sauf s’il s’agit de frais."
        items={unread}
      >
        {({ where, reason }, index) => (
          <ListItem key={index}>
            <strong>{where}</strong>
            <span>{tiePunctuation(reason)}</span>
          </ListItem>
        )}
      </ListCard>
      <ListCard title="Déclarés, mais absents d’ici" items={those('notFound')}>
        {findingItem}
      </ListCard>
    </>
  )
}
