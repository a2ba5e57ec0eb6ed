import type { SessionKind } from './database/generated/enums.ts'

/** A signed-in person. */
export interface Actor {
  userId: string
  /** `telegram` is a sign-in made from `initData`; only `admin` carries admin power. */
  via: SessionKind
}

/** An admin at the web desk or in the Telegram chat. */
export interface Admin {
  /** `user:<id>` or `telegram:<id>`. */
  key: string
  name: string
  /** Their own player account, whose money they may not approve. */
  userId: string | null
}
