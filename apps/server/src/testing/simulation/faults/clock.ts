import { DAY, HOUR, MINUTE } from '@champion/shared/time'
import type { World } from '../world.ts'

/** Up to past the week for which a request's reply is kept. */
const LEAPS_MS = [20 * MINUTE, HOUR, 5 * HOUR, DAY, 8 * DAY]

/** The time between two operations. */
export function passTime(world: World) {
  const { app, dice, journal } = world
  world.latest = Math.max(world.latest, app.clock.now().getTime())
  if (!journal.strikes(0.1)) return app.clock.advance(dice.between(1, 6) * MINUTE)
  const ms = dice.chance(0.6) ? dice.pick(LEAPS_MS) : -dice.between(1, 20) * MINUTE
  journal.fault(ms > 0 ? 'clockForward' : 'clockBack', `by ${Math.abs(ms) / MINUTE} min`)
  app.clock.advance(ms)
}

/** Undoes a step back, for an operation whose outcome the model ties to the time. */
export function catchUp({ app, latest }: World) {
  if (app.clock.now().getTime() < latest) app.clock.set(new Date(latest))
}
