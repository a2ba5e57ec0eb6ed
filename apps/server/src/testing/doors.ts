import { randomUUID } from 'node:crypto'
import type { AnyTRPCProcedure } from '@trpc/server'
import { appRouter } from '../router.ts'
import { bearer } from './desk.ts'
import type { TestApp } from './test-app.ts'

export const PROCEDURES = Object.entries(
  appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>,
).map(([name, { _def }]) => ({
  name,
  method: _def.type === 'mutation' ? 'POST' : 'GET',
  path: `/trpc/${name}`,
}))

export type Door = (typeof PROCEDURES)[number]

export function adminDoors({ http }: TestApp): Door[] {
  const routes = http.routes
    .filter(({ path }) => path.startsWith('/api/admin'))
    .map(({ method, path }) => ({ name: path, method, path: path.replace(/:\w+/, randomUUID()) }))
  return [...PROCEDURES.filter(({ name }) => name.startsWith('admin.')), ...routes]
}

export async function knock(app: TestApp, door: Door, token: string | null, input: unknown = {}) {
  const response = await app.http.request(door.path, {
    method: door.method,
    headers: {
      ...(!(input instanceof FormData) && { 'Content-Type': 'application/json' }),
      ...(token && bearer({ token })),
    },
    ...(door.method === 'POST' && {
      body: typeof input === 'string' || input instanceof FormData ? input : JSON.stringify(input),
    }),
  })
  const text = await response.text()
  return response.ok ? 'ok' : (JSON.parse(text).error.data.appCode as string)
}
