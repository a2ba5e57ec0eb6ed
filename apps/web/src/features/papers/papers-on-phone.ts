import {
  playerSlot,
  playerSlotsUnder,
  type Slot,
  unsentSlot,
  unsentSlots,
} from '../../api/storage.ts'
import { api, type Inputs, type Outputs } from '../../api/trpc.ts'
import { queueWork, sendWork } from '../../api/unsent-work.ts'
import { createStore } from '../../ui/store.ts'
import type { SheetWork } from '../answer-sheet/answer-sheet.tsx'

export type Sheet = Outputs['papers']['sheet']

/** A paper that is downloaded or begun. It is work, so it waits for its owner through a sign-out. */
export interface Sitting extends SheetWork {
  attemptId: string
  paperId: string
  title: string
  hasBegun: boolean
  spentMs: number
}

interface HandedIn extends Pick<Sitting, 'attemptId' | 'choices' | 'spentMs' | 'title'> {
  /** By the phone's clock. Only its distance from the moment of sending is used. */
  at: number
}

const SITTING = 'sitting'
const HANDED_IN = 'paper'
const SHEET = 'sheet:'

export const sheetName = (attemptId: string): string => SHEET + attemptId
export const sittingSlot = (attemptId: string): Slot<Sitting> => unsentSlot(SITTING, attemptId)
export const listSittings = (): Sitting[] =>
  unsentSlots<Sitting>(SITTING).flatMap((slot) => slot.read() ?? [])
export const listHandedIn = (): HandedIn[] =>
  unsentSlots<HandedIn>(HANDED_IN).flatMap((slot) => slot.read() ?? [])

/** From when it is sent until its mark comes, the phone has no other trace of it. */
const lastHandedIn = playerSlot<string>('last-paper')

export const wasHandedIn = (attemptId: string): boolean =>
  lastHandedIn.read() === attemptId || unsentSlot(HANDED_IN, attemptId).read() !== null

export function newSitting({ attemptId, paper, questions }: Sheet, hasBegun: boolean): Sitting {
  return {
    attemptId,
    paperId: paper.id,
    title: paper.title,
    hasBegun,
    spentMs: 0,
    choices: questions.map(() => null),
  }
}

const lastRead = playerSlot<string[]>('papers-read')
const KEPT_ONCE_READ = 4

/** A drawn paper is bulky, so the phone keeps only those under way and the last few opened. */
export function noteRead(attemptId: string): void {
  const read = [...new Set([attemptId, ...(lastRead.read() ?? [])])].slice(0, KEPT_ONCE_READ)
  lastRead.write(read)
  const kept = [...read, ...[...listSittings(), ...listHandedIn()].map((each) => each.attemptId)]
  for (const id of playerSlotsUnder(SHEET))
    if (!kept.includes(id)) playerSlot(sheetName(id)).clear()
}

/** The sheet that « Commencer » has just fetched, until its screen is open. */
export const justFetched = createStore<Sheet | undefined>(undefined)

/** Returns false when the phone cannot keep it. */
export function keepSheet(sheet: Sheet, hasBegun: boolean): boolean {
  if (hasBegun) justFetched.set(sheet)
  noteRead(sheet.attemptId)
  const isSaved = sittingSlot(sheet.attemptId).write(newSitting(sheet, hasBegun))
  return playerSlot(sheetName(sheet.attemptId)).write(sheet) && isSaved
}

export function handIn({ attemptId, choices, spentMs, title }: Sitting): boolean {
  const isSaved = queueWork(HANDED_IN, attemptId, {
    attemptId,
    choices,
    spentMs,
    title,
    at: Date.now(),
  })
  lastHandedIn.write(attemptId)
  sittingSlot(attemptId).clear()
  return isSaved
}

export function sendPapers(): Promise<boolean> {
  return sendWork<HandedIn>(HANDED_IN, 1, (batch, as) =>
    Promise.all(
      batch.map(({ attemptId, choices, spentMs, at }) =>
        api.papers.submit.mutate({ attemptId, choices, spentMs, ageMs: Date.now() - at }, as),
      ),
    ),
  )
}

type Flag = Inputs['papers']['flag']

const flagged = playerSlot<string[]>('flagged')
const nameOfFlag = ({ attemptId, position }: Omit<Flag, 'comment'>): string =>
  `${attemptId}:${position}`

export const wasFlagged = (question: Omit<Flag, 'comment'>): boolean =>
  flagged.read()?.includes(nameOfFlag(question)) ?? false

export function queueFlag(flag: Flag): boolean {
  flagged.write([...(flagged.read() ?? []).slice(-100), nameOfFlag(flag)])
  return queueWork('flag', nameOfFlag(flag), flag)
}

export const sendFlags = (): Promise<boolean> =>
  sendWork<Flag>('flag', 1, (batch, as) =>
    Promise.all(batch.map((flag) => api.papers.flag.mutate(flag, as))),
  )
