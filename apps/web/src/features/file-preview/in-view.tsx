import { type ReactNode, useEffect, useRef } from 'react'
import { type Children, Stack } from '../../ui/layout.tsx'

const HEADER_HEIGHT = 76

/** For a result that would otherwise appear below a phone's screen. */
export function InView({ children }: Children): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    box.current?.scrollIntoView()
  }, [])
  return (
    <div ref={box} style={{ scrollMarginTop: HEADER_HEIGHT }}>
      <Stack>{children}</Stack>
    </div>
  )
}
