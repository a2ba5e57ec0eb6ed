import { createHash } from 'node:crypto'
import { relative } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

const server = `http://127.0.0.1:${process.env.API_PORT ?? 3000}`

/** KaTeX names each font in three formats, and every browser that we build for reads the first. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('/katex/') && id.includes('.css')
      ? code.replace(/,url\([^()]+\.(?:woff|ttf)\) format\("\w+"\)/g, '')
      : null,
}

const lightIcons: Plugin = {
  name: 'light-icons',
  apply: 'build',
  transform: (code, id) =>
    /lucide-react\/dist\/esm\/icons\//.test(id)
      ? code
          .replace(
            '../createLucideIcon.mjs',
            `${import.meta.dirname.replaceAll('\\', '/')}/src/ui/create-icon.tsx`,
          )
          .replace(
            /\b(?:key|name): "[\w-]+",?|size: 24,|aliases: \[[^\]]*\]|^__iconData\.node;/gm,
            '',
          )
      : null,
}

const UNUSED_HOOKS = [
  'useQueries',
  'useSuspenseQueries',
  'useSuspenseQuery',
  'useSuspenseInfiniteQuery',
  'usePrefetchQuery',
  'usePrefetchInfiniteQuery',
]

/** tRPC wraps every hook of React Query, which would put them all in the first load. */
const fewerHooks: Plugin = {
  name: 'fewer-hooks',
  apply: 'build',
  transform: (code, id) =>
    id.includes('/@trpc/react-query/')
      ? code.replace(
          new RegExp(`(?<=[^.\\w])(${UNUSED_HOOKS.join('|')})\\(`, 'g'),
          '(() => { throw new Error("$1 is left out of the build") })(',
        )
      : null,
}

/** Short, and the same from one release to the next. */
function scopedName(name: string, file: string): string {
  const path = relative(import.meta.dirname, file).replaceAll('\\', '/')
  return `${name}-${createHash('sha256').update(path).digest('base64url').slice(0, 4)}`
}

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), onlyWoff2, lightIcons, fewerHooks],
  css: { modules: { generateScopedName: scopedName } },
  // Cheap Android phones keep the WebView that they were sold with.
  build: {
    target: ['chrome87', 'safari15', 'firefox90'],
    modulePreload: { polyfill: false },
    // The page's policy bars a font that is written into a style sheet.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/trpc': server, '/api/': server, '/files/': server, '/pictures/': server } },
})
