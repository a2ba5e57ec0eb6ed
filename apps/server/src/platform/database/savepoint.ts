import type { Tx } from '../deps.ts'

/** For a step whose refusal the transaction survives: what it wrote before failing is undone. */
export async function withSavepoint<Result>(
  { db }: Tx,
  step: () => Promise<Result>,
): Promise<Result> {
  await db.$executeRaw`SAVEPOINT step`
  try {
    return await step()
  } catch (error) {
    await db.$executeRaw`ROLLBACK TO SAVEPOINT step`
    throw error
  }
}
