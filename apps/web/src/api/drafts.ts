import { DAY, MINUTE } from '@champion/shared/time'
import type { Drafts, Typed } from '../ui/drafts-context.ts'
import { tokenStore } from './session.ts'
import { playerSlot } from './storage.ts'

type Kept = Record<string, { typed: Typed; until: number; wasSent?: boolean } | undefined>

/** A visitor is nobody in particular, so the next one must not find their words for long. */
const keptForMs = (): number => (tokenStore.get() ? DAY : 15 * MINUTE)

function readAll(): Kept {
  const all = Object.entries(playerSlot<Kept>('drafts').read() ?? {})
  return Object.fromEntries(all.filter(([, draft]) => draft && draft.until > Date.now()))
}

function amend(name: string, change: NonNullable<Kept[string]>): void {
  const all = readAll()
  playerSlot<Kept>('drafts').write({ ...all, [name]: { ...all[name], ...change } })
}

/** Passwords and codes never reach the phone's storage. */
let secrets: Kept = {}
let sentName: string | null = null
tokenStore.subscribe(() => {
  secrets = {}
  sentName = null
})

export const drafts: Drafts = {
  read(name) {
    const typed = readAll()[name]?.typed
    return typed ? { ...typed, ...secrets[name]?.typed } : null
  },
  write(name, typed, typedSecrets) {
    const until = Date.now() + keptForMs()
    amend(name, { typed, until })
    secrets[name] = { typed: typedSecrets, until }
    sentName = null
  },
  drop(name) {
    const { [name]: dropped, ...others } = readAll()
    if (dropped) playerSlot<Kept>('drafts').write(others)
    secrets[name] = undefined
  },
  markSent(name) {
    const draft = readAll()[name]
    if (draft) amend(name, { ...draft, wasSent: true })
    sentName = name
  },
  wasSent: (name) => Boolean(readAll()[name]?.wasSent),
}

/** Called as a mutation leaves. Its result drops the draft of the form behind it, if any. */
export function takeSentDraft(): () => void {
  const name = sentName
  sentName = null
  return () => {
    if (name) drafts.drop(name)
  }
}
