import { type ReactNode, useState } from 'react'
import { Button } from './button.tsx'
import { List } from './data.tsx'

const AT_FIRST = 3

/** Shows the first few items, and the others on request. */
export function RecentList({ children }: { children: ReactNode[] }): ReactNode {
  const [isWhole, setWhole] = useState(false)
  return (
    <>
      <List>{isWhole ? children : children.slice(0, AT_FIRST)}</List>
      {!isWhole && children.length > AT_FIRST && (
        <Button look="plain" small onClick={() => setWhole(true)}>
          Afficher les plus anciens
        </Button>
      )}
    </>
  )
}
