const PREFIX = 'champion:'
const PLAYER = `${PREFIX}player:`
const OWNER = `${PLAYER}owner`

/** What could not be written, kept until the page closes. */
const unsaved = new Map<string, string>()

export interface Slot<Value> {
  read(): Value | null
  /** Returns false when the phone's storage is full or blocked. */
  write(value: Value): boolean
  clear(): void
}

function slot<Value>(key: string): Slot<Value> {
  return {
    read() {
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') as Value | null
      } catch {
        return null
      }
    },
    write(value) {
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
      unsaved.delete(key)
      try {
        localStorage.removeItem(key)
      } catch {
        // Blocked storage holds nothing to remove.
      }
    },
  }
}

/** Storage that belongs to whoever is signed in. */
export const playerSlot = <Value>(name: string): Slot<Value> => slot(PLAYER + name)

export function clearPlayerData(): void {
  const keys = [...unsaved.keys()]
  try {
    keys.push(...Object.keys(localStorage))
  } catch {
    // Blocked storage holds nothing to remove.
  }
  for (const key of keys) if (key.startsWith(PLAYER)) slot(key).clear()
}

/** Phones are shared: what another person left is removed before this one sees anything. */
export function claimPlayerData(owner: string): void {
  if (slot(OWNER).read() !== owner) clearPlayerData()
  slot(OWNER).write(owner)
}

export const STORAGE_FAILED = {
  title: 'Stockage indisponible',
  text: 'La mémoire du téléphone est pleine ou bloquée. Tout fonctionne en ligne, mais rien ne sera gardé hors connexion.',
  tone: 'bad',
} as const
