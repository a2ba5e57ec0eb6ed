import type { ReactNode } from 'react'
import { type RouteSpec, titleOf } from '../app/routes.ts'
import { LOADER } from './loader.ts'
import { DESCRIPTIONS, PREVIEWS } from './page-texts.ts'

interface HeadProps {
  route: RouteSpec & { description?: string; image?: string }
  publicUrl: string
  /** The entry's script comes first, and shared styles before the page's. */
  files: string[]
  hasText: boolean
}

export function Head({ route, publicUrl, files, hasText }: HeadProps): ReactNode {
  const { path, description = DESCRIPTIONS[path], image = '/share.png' } = route
  const preview = description ?? PREVIEWS[path]
  const urlsOf = (ending: string): string[] =>
    files.flatMap((file) => (file.endsWith(ending) ? `/${file}` : []))
  return (
    <>
      <title>{titleOf(route)}</title>
      {description ? (
        <>
          <meta name="description" content={description} />
          <link rel="canonical" href={publicUrl + path} />
          <meta property="og:url" content={publicUrl + path} />
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
      {preview && (
        <>
          <meta property="og:type" content="website" />
          <meta property="og:locale" content="fr_CD" />
          <meta property="og:title" content={titleOf(route)} />
          <meta property="og:description" content={preview} />
          <meta property="og:image" content={publicUrl + image} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {urlsOf('.css').map((url) => (
        <link key={url} rel="stylesheet" crossOrigin="" href={url} />
      ))}
      <script
        data-files={urlsOf('.js').join(' ')}
        data-has-text={hasText || undefined}
        // oxlint-disable-next-line react/no-danger -- a constant
        dangerouslySetInnerHTML={{ __html: LOADER }}
      />
    </>
  )
}
