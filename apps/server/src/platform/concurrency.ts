import { AppError } from '@champion/shared/errors'

/** Runs at most `max` tasks at once, in order of arrival, and refuses past `maxWaiting`. */
export function limitConcurrency(
  max: number,
  maxWaiting: number,
): <Result>(task: () => Promise<Result>) => Promise<Result> {
  const waiting: (() => void)[] = []
  let running = 0
  return async (task) => {
    if (running < max) running++
    else if (waiting.length >= maxWaiting) throw new AppError('SERVER_BUSY')
    else await new Promise<void>((resolve) => waiting.push(resolve))
    try {
      return await task()
    } finally {
      const next = waiting.shift()
      if (next) next()
      else running--
    }
  }
}
