export interface Named {
  firstName: string
  lastName: string
  nickname: string | null
}

export const NAME_FIELDS = { firstName: true, lastName: true, nickname: true } as const

export function fullName({ firstName, lastName }: Omit<Named, 'nickname'>): string {
  return `${firstName} ${lastName}`.trim()
}

/** What other players see: a nickname, or a first name and an initial. */
export function publicName({ firstName, lastName, nickname }: Named): string {
  // Destructuring reads a whole code point, where indexing would cut an emoji in two.
  const [initial] = lastName
  return nickname ?? (initial ? `${firstName} ${initial.toUpperCase()}.` : firstName)
}
