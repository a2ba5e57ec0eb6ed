import type { Role } from '@champion/shared/roles'
import type { SessionKind } from './database/generated/enums.ts'

/** A signed-in person. */
export interface Actor {
  userId: string
  /** `telegram` is made from `initData`, `free` has no wallet, and only `admin` has admin power. */
  via: SessionKind
}

/** An admin at the web desk or in the Telegram chat. */
export interface Admin {
  /** `user:<id>` or `telegram:<id>`. */
  key: string
  name: string
  /** Their own account, about which they may not decide. */
  userId: string | null
  /** The account that they may play on from Telegram, which is their own too. */
  playerId?: string | null
  role: Role
  /** A cashier's. */
  dailyCap?: number | null
}

/** A named part of the system that decides in an admin's place. */
export interface SystemPart {
  key: `system:${string}`
  /** French: the desk and the audit log show it. */
  name: string
  userId: null
}

export type Decider = Admin | SystemPart
