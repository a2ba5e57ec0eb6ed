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

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), onlyWoff2],
  // Cheap Android phones keep the WebView that they were sold with.
  build: {
    target: ['chrome87', 'safari14', 'firefox90'],
    modulePreload: { polyfill: false },
    // The page's policy bars a font that is written into a style sheet.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/trpc': server, '/api/': server, '/files/': server, '/pictures/': server } },
})
