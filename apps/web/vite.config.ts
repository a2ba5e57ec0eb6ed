import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

const server = `http://127.0.0.1:${process.env.API_PORT ?? 3000}`

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  // Cheap Android phones keep the WebView that they were sold with.
  build: { target: ['chrome87', 'safari14', 'firefox90'], modulePreload: { polyfill: false } },
  server: { proxy: { '/trpc': server, '/api/': server, '/files/': server } },
})
