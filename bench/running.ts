type Stop = () => unknown

const stops: Stop[] = []
let stopping = Promise.resolve()

/** Registers what must not outlive a benchmark, however it ends. */
export function stopLater(stop: Stop): void {
  stops.push(stop)
}

/** Stops all that was registered, newest first. */
export function stopAll(): Promise<void> {
  stopping = stopping.then(async () => {
    for (let stop = stops.pop(); stop; stop = stops.pop()) {
      await Promise.resolve().then(stop).catch(console.error)
    }
  })
  return stopping
}
