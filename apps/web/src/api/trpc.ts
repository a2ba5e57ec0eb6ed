import type {
  AppRouter,
  CourseReport,
  ImportEvent,
  MoveReport,
  SetPreview,
  StatementReport,
  WorkEvent,
} from '@champion/server/router'
import { createTRPCClient, httpLink } from '@trpc/client'
import { createTRPCReact } from '@trpc/react-query'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { takeSentDraft } from './drafts.ts'
import { withRequestKey } from './request-key.ts'
import { expireSession, tokenStore } from './session.ts'

export type Inputs = inferRouterInputs<AppRouter>
export type Outputs = inferRouterOutputs<AppRouter>
export type { CourseReport, ImportEvent, MoveReport, SetPreview, StatementReport, WorkEvent }

/** A play's calls: they are resent while its clock runs, and are safe to repeat by themselves. */
const isTimed = (url: string): boolean =>
  /(quiz|contest|duel|room)\.(answer|start|current|advance|state)$/.test(url)

/** Safe to repeat, and resent with no tap: their replies say nothing of a form's. */
const isInBackground = (url: string): boolean =>
  /\.(record|answerChallenge|handIn|submit|flag|markLessonRead|logout|markRead|checkPassword|claimSignIn|exportLink|downloadLink)$/.test(
    url,
  )

/** On 3G a request can hang for minutes. Those of a play must not pile up. */
function timeoutOf(url: string): number {
  if (isTimed(url)) return 10_000
  return url.includes('/admin.') ? 120_000 : 30_000
}

export function authorization(token = tokenStore.get()): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {}
}

async function send(url: string, init?: RequestInit): Promise<Response> {
  const timeout = new AbortController()
  setTimeout(() => timeout.abort(), timeoutOf(url))
  const response = await fetch(url, { ...init, signal: timeout.signal })
  if (
    response.status === 401 &&
    new Headers(init?.headers).get('Authorization') === authorization().Authorization &&
    (await response.clone().text()).includes('SIGN_IN_REQUIRED')
  ) {
    expireSession()
  }
  return response
}

async function sendMutation(url: string, init: RequestInit): Promise<Response> {
  if (isTimed(url) || isInBackground(url)) return send(url, init)
  const dropDraft = takeSentDraft()
  const asked = JSON.stringify([init.headers, init.body])
  const input = JSON.parse((init.body as string | undefined) ?? 'null') as { id?: string } | null
  const about = { path: url.replace('/trpc/', ''), id: input?.id }
  const response = await withRequestKey(about, asked, (key) =>
    send(url, { ...init, headers: { ...(init.headers as object), 'Idempotency-Key': key } }),
  )
  if (response.ok) dropDraft()
  return response
}

/** For calls that no component's cache should hold, such as a play's. */
export const api = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: '/trpc',
      headers: ({ op }) => authorization(op.context.token as string | undefined),
      fetch: (url, init) =>
        (init?.method === 'POST' ? sendMutation : send)(url as string, init as RequestInit),
    }),
  ],
})

export const trpc = createTRPCReact<AppRouter>()
