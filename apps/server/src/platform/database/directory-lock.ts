import { once } from 'node:events'
import { realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { OperatorError } from '../operator-error.ts'
import { sha256 } from '../secrets.ts'

// The lock is a listening local socket, which the system frees however its process ends.
function socketName(directory: string): string {
  const name = `champion-quiz-${sha256(directory).slice(0, 24)}`
  if (process.platform === 'linux') return `\0${name}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  return join(tmpdir(), name)
}

async function listen(name: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy())
  try {
    await once(server.listen(name), 'listening')
    return server.unref()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null
    throw error
  }
}

/** Elsewhere than on Linux and Windows the socket is a file, which a crash leaves behind. */
async function removeIfAbandoned(name: string): Promise<boolean> {
  if (!name.startsWith('/')) return false
  const probe = connect(name)
  const isHeld = await once(probe, 'connect').then(
    () => true,
    () => false,
  )
  probe.destroy()
  if (!isHeld) await rm(name, { force: true })
  return !isHeld
}

/** Keeps other processes out of `directory`, and returns the function that lets them in again. */
export async function lockDirectory(directory: string): Promise<() => Promise<void>> {
  const name = socketName(await realpath(directory))
  const server = (await listen(name)) ?? ((await removeIfAbandoned(name)) && (await listen(name)))
  if (!server) {
    throw new OperatorError(
      `The embedded database in ${directory} is in use by another process. Stop the server first.`,
    )
  }
  return async () => {
    await once(server.close(), 'close')
  }
}
