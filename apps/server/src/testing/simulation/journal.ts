import type { Dice } from './dice.ts'
import type { Fault } from './faults/kinds.ts'

export type Journal = ReturnType<typeof createJournal>

/** The trace of a run, and its count of faults. It holds no id, as ids differ between runs. */
export function createJournal(dice: Dice, hasFaults: boolean, onLine?: (line: string) => void) {
  const journal = {
    hasFaults,
    trace: [] as string[],
    /** Only those that took place: one aimed past a request's last statement does not count. */
    faults: {} as Partial<Record<Fault, number>>,
    /** Whether to try a fault here. */
    strikes: (odds: number) => journal.hasFaults && dice.chance(odds),
    write(line: string) {
      journal.trace.push(line)
      onLine?.(line)
    },
    fault(kind: Fault, detail: string) {
      journal.faults[kind] = (journal.faults[kind] ?? 0) + 1
      journal.write(`  ! ${kind} ${detail}`)
    },
  }
  return journal
}
