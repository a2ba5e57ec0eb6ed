import type { Entry } from '../../ledger/post.ts'
import type { EntryType, KeysShown, Prisma } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import type { Answer, Play } from './play.rules.ts'

/** Each mode adds its name with `declare module`, and `modes.ts` must then list it. */
export interface PlayKinds {}

export type PlayKind = keyof PlayKinds

/** A play keeps its own copy, so a mode can change them, or vary them from one play to the next. */
export interface PlayTerms {
  length: number
  questionMs: number
  keysShown: KeysShown
}

/** What is stored with a play's last answer, in the same statement. */
export interface Ending {
  reward: number
  /** They can read `saved`, which holds the play's row only for the request that ended it. */
  writes: Prisma.Sql[]
  entry: Entry | null
}

/** What an upheld report needs to know of a mode. */
export interface Redress {
  winEntryType: EntryType
  /** Whether the play was refunded in a way that its status does not show. */
  isVoid(scope: Scope, playId: string): Promise<boolean>
  /** What the play would have won with this score; 0 for nothing. */
  prizeAt(scope: Scope, play: Pick<Play, 'id' | 'prize'>, score: number): Promise<number>
  recordWin(scope: Tx, playId: string, prize: number): Promise<void>
}

export interface GameMode<Kind extends PlayKind = PlayKind> {
  kind: Kind
  terms: PlayTerms
  /** Whether these answers stop the play at once, as `refunded`. */
  isCalledOff: (answers: Answer[]) => boolean
  ending(play: Play, now: Date): Ending
  /** Null where nothing is at stake, so that no question of its plays can be reported. */
  redress: Redress | null
}
