import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import ReactMarkdown from 'react-markdown'
import { Prose } from './prose.tsx'

// react-markdown needs it, and WebViews before Chrome 93 lack it.
Object.hasOwn ??= (object, key) => Object.prototype.hasOwnProperty.call(object, key)

/** HTML in the source stays text, and only safe links survive. Images would cost players data. */
export function Markdown({ source }: { source: string }): ReactNode {
  return (
    <Prose>
      <ReactMarkdown disallowedElements={['img']} components={{ h1: 'h2' }}>
        {tiePunctuation(source)}
      </ReactMarkdown>
    </Prose>
  )
}
