// Vite serves the pages with hot reload, and passes API calls to a server that restarts on change.
import { spawn } from 'node:child_process'
import { createServer } from 'vite'
import { freePort } from './free-port.ts'

const port = Number(process.env.PORT ?? 3000)
process.env.API_PORT = String(await freePort())

const server = spawn(
  process.execPath,
  ['--import', 'tsx', '--watch', '--watch-preserve-output', 'apps/server/src/main.ts', 'start'],
  {
    stdio: 'inherit',
    env: {
      ...process.env,
      PORT: process.env.API_PORT,
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      DEMO_ADMIN_PASSWORD: 'demo-champion',
    },
  },
)
const vite = await createServer({
  configFile: 'apps/web/vite.config.ts',
  server: { host: '127.0.0.1', port, strictPort: true },
})
await vite.listen()

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => server.kill(signal))
server.on('exit', () => void vite.close())
