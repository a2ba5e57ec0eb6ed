import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useState } from 'react'
import { api, type Outputs } from '../../api/trpc.ts'

type Outcome = Outputs['admin']['deposits']['approveMatched']

export interface Approval {
  id: string
  amount: number
}

export interface BulkCredit extends Outcome {
  action: UseMutationResult<void, Error, Approval[]>
  /** How many approvals, from the first, have had their reply. */
  answered: number
}

// Few enough for a request's size and time limits, on a distant database too.
const PER_REQUEST = 50

/** Sent again after a failure, it goes on from the last reply. */
export function useBulkCredit(): BulkCredit {
  const [outcomes, setOutcomes] = useState<Outcome[]>([])
  const action = useMutation({
    async mutationFn(approvals: Approval[]) {
      for (
        let start = outcomes.length * PER_REQUEST;
        start < approvals.length;
        start += PER_REQUEST
      ) {
        const outcome = await api.admin.deposits.approveMatched.mutate({
          approvals: approvals.slice(start, start + PER_REQUEST),
        })
        setOutcomes((earlier) => [...earlier, outcome])
      }
    },
  })
  const total = (count: 'credited' | 'alreadyCredited'): number =>
    outcomes.reduce((sum, outcome) => sum + outcome[count], 0)
  return {
    action,
    answered: outcomes.length * PER_REQUEST,
    credited: total('credited'),
    alreadyCredited: total('alreadyCredited'),
    refused: outcomes.flatMap(({ refused }) => refused),
  }
}
