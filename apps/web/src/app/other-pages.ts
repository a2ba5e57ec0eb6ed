// Apart, as the names of all their files would weigh on the two pages where most visits begin.
import type { ComponentType } from 'react'

const loaders = import.meta.glob<{ default: ComponentType }>([
  '../pages/*.tsx',
  '!../pages/{home,quiz}.tsx',
])

export function loadOtherPage(page: string): Promise<{ default: ComponentType }> {
  return (
    loaders[`../pages/${page}.tsx`]?.() ?? Promise.reject(new Error(`pages/${page}.tsx is missing`))
  )
}
