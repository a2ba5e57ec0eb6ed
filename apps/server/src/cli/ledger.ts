import { verifyLedger } from '../ledger/verify.ts'
import { OperatorError } from '../platform/operator-error.ts'
import { withRuntime } from './runtime.ts'

export async function verifyLedgerCommand(): Promise<void> {
  const { entries, problems } = await withRuntime(({ deps }) => verifyLedger(deps))
  if (problems.length > 0)
    throw new OperatorError(`The ledger is wrong:\n- ${problems.join('\n- ')}`)
  console.log(
    `The ledger is right: all ${entries} entries balance, and every wallet equals its entries.`,
  )
}
