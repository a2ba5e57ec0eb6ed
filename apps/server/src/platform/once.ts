import { type Deps, inTransaction, type Tx } from './deps.ts'

/** Runs `work` the first time `key` is seen by any server. If it fails, the key stays free. */
export async function once(
  deps: Deps,
  key: string,
  work: (scope: Tx) => Promise<void>,
  timeoutMs?: number,
): Promise<void> {
  if (await deps.db.onceKey.findUnique({ where: { key } })) return
  await inTransaction(
    deps,
    async (scope) => {
      const { count } = await scope.db.onceKey.createMany({
        data: { key, createdAt: scope.clock.now() },
        skipDuplicates: true,
      })
      if (count === 1) await work(scope)
    },
    timeoutMs,
  )
}
