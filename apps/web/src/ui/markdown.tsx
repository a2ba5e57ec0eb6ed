import { piecesOf, sourceOfMark } from '@champion/shared/markup'
import { PICTURE_PATH, sizeOfPicture } from '@champion/shared/pictures'
import { tiePunctuation } from '@champion/shared/text'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import { type ReactNode, useMemo } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import styles from './prose.module.css'
import { Prose } from './prose.tsx'
import { Html, PictureView } from './rich-text.tsx'

// react-markdown needs it, and WebViews before Chrome 93 lack it.
Object.hasOwn ??= (object, key) => Object.prototype.hasOwnProperty.call(object, key)

const MARK = '/mark/'

/** The rest of remark-gfm would change older lessons, and stops older iPhones. */
function readTables(this: { data: () => object }): void {
  Object.assign(this.data(), {
    micromarkExtensions: [gfmTable()],
    fromMarkdownExtensions: [gfmTableFromMarkdown()],
  })
}

export interface MarkdownProps {
  body: string
  marks?: [source: string, html: string][]
}

/** A formula passes through Markdown as an image, so that none of its signs is read there. */
function withMarks({ body, marks }: MarkdownProps): string {
  if (!marks?.length) return body
  return piecesOf(body)
    .map((piece) =>
      piece.kind === 'text'
        ? piece.text
        : `![](${MARK}${marks.findIndex(([source]) => source === sourceOfMark(piece))})`,
    )
    .join('')
}

function componentsFor(marks: MarkdownProps['marks']): Components {
  return {
    h1: 'h2',
    table: ({ children }) => (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it
      <div className={styles.table} tabIndex={0}>
        <table>{children}</table>
      </div>
    ),
    img({ src = '', alt = '' }) {
      const html = src.startsWith(MARK) && marks?.[Number(src.slice(MARK.length))]?.[1]
      if (html) return <Html html={html} isInline />
      return (
        PICTURE_PATH.test(src) && (
          <PictureView src={src} description={alt} {...sizeOfPicture(src)} />
        )
      )
    },
  }
}

/** HTML in the source stays text. Only safe links survive, and only our own pictures. */
export function Markdown({ body, marks }: MarkdownProps): ReactNode {
  const components = useMemo(() => componentsFor(marks), [marks])
  return (
    <Prose>
      <ReactMarkdown remarkPlugins={[readTables]} components={components}>
        {tiePunctuation(withMarks({ body, marks }))}
      </ReactMarkdown>
    </Prose>
  )
}
