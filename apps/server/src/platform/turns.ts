/** Runs `work` once all earlier work under the same key has ended. */
export type InTurn = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>

/** Within one process: it spares the database a queue, and guards nothing across servers. */
export function createTurns(): InTurn {
  const lastOf = new Map<string, Promise<unknown>>()
  return (key, work) => {
    const result = lastOf.get(key)?.then(work) ?? work()
    function end(): void {
      if (lastOf.get(key) === turn) lastOf.delete(key)
    }
    const turn: Promise<unknown> = result.then(end, end)
    lastOf.set(key, turn)
    return result
  }
}
