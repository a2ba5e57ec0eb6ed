import { formatCdf } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'

export type Reconciled = Outputs['admin']['deposits']['reconcileSms']

const STATUSES = {
  matched: ['good', 'Concordant'],
  different: ['warn', 'Différent'],
  notFound: ['info', 'Introuvable'],
} as const

export function ReconciliationResult({ lineCount, unread, matches }: Reconciled): ReactNode {
  const approve = trpc.admin.deposits.approveMatched.useMutation()
  const approvals = matches.flatMap((match) =>
    match.status === 'matched' ? [{ id: match.deposit.id, amount: match.amount }] : [],
  )
  const total = approvals.reduce((sum, { amount }) => sum + amount, 0)
  const nameOf = (id: string): string | undefined =>
    matches.find(({ deposit }) => deposit.id === id)?.deposit.transactionId
  return (
    <Card title="Résultat du rapprochement">
      <p>
        {countOf(lineCount, 'transaction lue', 'transactions lues')},{' '}
        {countOf(matches.length, 'dépôt')} en attente.
      </p>
      {unread.slice(0, 10).map(({ where, reason }) => (
        <small key={where}>
          Non lu, {where} : {reason}
        </small>
      ))}
      <List>
        {matches.map((match) => (
          <ListItem
            key={match.deposit.id}
            aside={<Badge tone={STATUSES[match.status][0]}>{STATUSES[match.status][1]}</Badge>}
          >
            <strong>{match.deposit.playerName}</strong>
            <small>{match.deposit.transactionId}</small>
            {match.status === 'matched' && <span>{formatCdf(match.amount)}</span>}
            {match.status === 'different' && <span>{match.reason}</span>}
          </ListItem>
        ))}
      </List>
      {approve.data ? (
        <>
          <Notice tone="good">
            {countOf(approve.data.credited, 'dépôt crédité', 'dépôts crédités')}.
          </Notice>
          {approve.data.refused.map(({ id, reason }) => (
            <Notice key={id} tone="warn">
              {nameOf(id)} : {reason}
            </Notice>
          ))}
        </>
      ) : (
        approvals.length > 0 && (
          <Form
            {...formState(approve)}
            submitLabel={`Créditer ${countOf(approvals.length, 'dépôt concordant', 'dépôts concordants')} (${formatCdf(total)})`}
            onSubmit={() => approve.mutate({ approvals })}
          />
        )
      )}
    </Card>
  )
}
