import { phoneSlot } from '../api/storage.ts'
import type { Host } from './host.ts'

type Outcome = Parameters<Host['vibrate']>[0]

/** Off until asked for: phones come out in class. */
export const soundSlot = phoneSlot<boolean>('champion:sound')

const NOTES: Record<Outcome, number[]> = { success: [660, 880], error: [220, 175], tap: [440] }
let audio: AudioContext | undefined

function chime(outcome: Outcome): void {
  audio ??= new AudioContext()
  for (const [index, frequency] of NOTES[outcome].entries()) {
    const at = audio.currentTime + index * 0.11
    const [note, volume] = [
      new OscillatorNode(audio, { frequency, type: 'triangle' }),
      new GainNode(audio),
    ]
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.25)
    note.connect(volume).connect(audio.destination)
    note.start(at)
    note.stop(at + 0.25)
  }
}

/** Makes an answer felt, and heard by those who have turned the sound on. */
export function feel(host: Host, outcome: Outcome): void {
  host.vibrate(outcome)
  if (soundSlot.read() && typeof AudioContext === 'function') chime(outcome)
}
