// Phones are shared, so each person has a space of their own. Accounts' spaces are named by id.
import { createStore } from '../ui/store.ts'

export const VISITOR = 'visitor'
const UNSENT = 'unsent:'

const spaceOf = (owner: string): string => `champion:of:${encodeURIComponent(owner)}:`

/** Held by the tab, not the phone: two Mini Apps can be open at once. */
let space = spaceOf(VISITOR)

/** What could not be written, kept until the page closes. */
const unsaved = new Map<string, string>()

export interface Slot<Value> {
  read(): Value | null
  /** Returns false when the phone's storage is full or blocked. */
  write(value: Value): boolean
  clear(): void
}

function slotAt<Value>(keyOf: () => string): Slot<Value> {
  return {
    read() {
      const key = keyOf()
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') as Value | null
      } catch {
        return null
      }
    },
    write(value) {
      const key = keyOf()
      const json = JSON.stringify(value)
      try {
        localStorage.setItem(key, json)
        unsaved.delete(key)
        return true
      } catch {
        unsaved.set(key, json)
        return false
      }
    },
    clear() {
      unsaved.delete(keyOf())
      try {
        localStorage.removeItem(keyOf())
      } catch {
        // Blocked storage holds nothing to remove.
      }
    },
  }
}

/** Storage that belongs to the phone, by its whole key. */
export const phoneSlot = <Value>(key: string): Slot<Value> => slotAt(() => key)

/** What follows `prefix` in the keys that start with it. */
export function namesUnder(prefix: string): string[] {
  const keys = [...unsaved.keys()]
  try {
    keys.push(...Object.keys(localStorage))
  } catch {
    // Blocked storage holds nothing.
  }
  return [...new Set(keys)]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
}

/** Storage of whoever is there at each call, a visitor included. It goes at sign-out. */
export const playerSlot = <Value>(name: string): Slot<Value> => slotAt(() => space + name)

export const playerSlotsUnder = (prefix: string): string[] => namesUnder(space + prefix)

/**
 * A piece of work that waits for the network, through sign-outs. Each has its own key, so that two
 * tabs never write over each other.
 */
export function unsentSlot<Value>(kind: string, id: string, owner?: string): Slot<Value> {
  return phoneSlot(`${owner ? spaceOf(owner) : space}${UNSENT}${kind}:${id}`)
}

/** By default the current person's. The slots stay theirs, whoever signs in meanwhile. */
export function unsentSlots<Value>(kind: string, owner?: string): Slot<Value>[] {
  return namesUnder(`${owner ? spaceOf(owner) : space}${UNSENT}${kind}:`).map((id) =>
    unsentSlot(kind, id, owner),
  )
}

/** Counts what this tab has queued, for whoever sends it. */
export const queuedStore = createStore(0)

export const hasUnsentWork = (): boolean => playerSlotsUnder(UNSENT).length > 0

/** The copies that follow the server. */
export const PACK = 'pack:'
export const COURSE = 'course:'
export const hasCopies = (): boolean =>
  [PACK, COURSE].some((kind) => playerSlotsUnder(kind).length > 0)

export function enterSpace(owner: string): void {
  space = spaceOf(owner)
}

export function emptySpace(owner: string, { keepsUnsent = false } = {}): void {
  for (const name of namesUnder(spaceOf(owner)))
    if (!keepsUnsent || !name.startsWith(UNSENT)) phoneSlot(spaceOf(owner) + name).clear()
}

/** On a full phone it stays where it was. */
export function moveInto(owner: string, name: string, from: Slot<unknown>): void {
  const value = from.read()
  from.clear()
  if (value !== null && !phoneSlot(spaceOf(owner) + name).write(value)) from.write(value)
}

export function mergeSpace(from: string, into: string): void {
  for (const name of namesUnder(spaceOf(from)))
    moveInto(into, name, phoneSlot(spaceOf(from) + name))
}

export const STORAGE_FAILED = {
  title: 'Stockage indisponible',
  text: 'La mémoire du téléphone est pleine ou bloquée. Tout fonctionne en ligne, mais rien ne sera gardé hors connexion.',
  tone: 'bad',
} as const
