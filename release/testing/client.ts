import { randomUUID } from 'node:crypto'
import { createTRPCClient, httpLink } from '@trpc/client'
import { expect } from 'vitest'
import type { AppRouter } from '../../apps/server/src/router.ts'

export type Api = ReturnType<typeof clientOf>

export function clientOf(
  url: string,
  token?: string,
  more: Record<string, string> = {},
  send = fetch,
) {
  const headers = token ? { ...more, Authorization: `Bearer ${token}` } : more
  return createTRPCClient<AppRouter>({
    links: [
      httpLink({ url: `${url}/trpc`, headers, fetch: (to, init) => send(to, init as RequestInit) }),
    ],
  })
}

/** The home page comes with its text, and with every script and style that it names. */
export async function expectHomePage(url: string, send = fetch) {
  const response = await send(url)
  const html = await response.text()
  expect(response.status).toBe(200)
  expect(html).toMatch(/<h1[^>]*>/)
  const assets = html.match(/\/assets\/[\w.-]+/g) ?? []
  expect(assets).not.toEqual([])
  for (const asset of assets) {
    const reply = await send(url + asset)
    await reply.arrayBuffer()
    expect({ asset, status: reply.status }).toEqual({ asset, status: 200 })
  }
}

export async function expectDemoPlay(url: string) {
  const { token } = await clientOf(url).auth.login.mutate({
    email: 'joueur@example.test',
    password: 'demo-champion',
  })
  const api = clientOf(url, token)
  const before = await api.wallet.summary.query()
  const { playId } = await api.quiz.start.mutate({ requestId: randomUUID() })
  for (const position of [1, 2, 3, 4]) await api.quiz.answer.mutate({ playId, position, choice: 0 })
  const { result } = await api.quiz.answer.mutate({ playId, position: 5, choice: 0 })
  expect(await api.wallet.summary.query()).toMatchObject({
    balance: before.balance + result!.reward,
    freeQuizzesLeft: before.freeQuizzesLeft - 1,
  })
}
