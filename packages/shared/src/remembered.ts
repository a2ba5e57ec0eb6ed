/** For work whose result depends on its key alone. It forgets the oldest past `max`. */
export function remembered<Value>(
  max: number,
  work: (key: string) => Value,
): (key: string) => Value {
  const known = new Map<string, Value>()
  return (key) => {
    const value = known.get(key) ?? work(key)
    known.set(key, value)
    if (known.size > max) known.delete(known.keys().next().value ?? '')
    return value
  }
}
