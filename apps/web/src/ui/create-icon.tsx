import { createElement, type ReactNode, type SVGProps } from 'react'

type Shape = [tag: string, attributes: object]

/** The build draws Lucide's shapes with this, in place of Lucide's own, heavier, component. */
export default function createIcon({
  node: shapes,
}: {
  node: Shape[]
}): (props: SVGProps<SVGSVGElement> & { size?: number }) => ReactNode {
  return ({ size = 24, ...props }) => (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden={!props['aria-label']}
      {...props}
    >
      {shapes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  )
}
