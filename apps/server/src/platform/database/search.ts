/** A Prisma filter for text containing `search`, in any case, with `%` and `_` taken literally. */
export function containing(search: string): { contains: string; mode: 'insensitive' } {
  return { contains: search.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' }
}
