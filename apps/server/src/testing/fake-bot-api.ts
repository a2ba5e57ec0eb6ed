import { createHmac } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readBody } from 'node:stream/consumers'
import type { Update } from 'grammy/types'
import { createMethods } from './fake-bot-api-methods.ts'
import { Refusal } from './fake-bot-api-rules.ts'
import {
  BOT,
  type ChatId,
  createState,
  type FakeCall,
  type FakeUser,
} from './fake-bot-api-state.ts'
import { createUpdates } from './fake-bot-api-updates.ts'

export type FakeBotApi = Awaited<ReturnType<typeof startFakeBotApi>>

const TOKEN = `${BOT.id}:TEST`

/** Launch data as Telegram signs it. `fields` adds to or replaces what is signed. */
export function signInitData(
  user: FakeUser,
  date = new Date(),
  fields: Record<string, string> = {},
  token = TOKEN,
) {
  const auth_date = String(Math.floor(date.getTime() / 1000))
  const pairs = Object.entries({ user: JSON.stringify(user), auth_date, ...fields })
  const signed = pairs.map((pair) => pair.join('=')).sort()
  const secret = createHmac('sha256', 'WebAppData').update(token).digest()
  const hash = createHmac('sha256', secret).update(signed.join('\n')).digest('hex')
  return [...pairs, ['hash', hash] as const]
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join('&')
}

/** Telegram's Bot API on loopback. It needs no test runner. */
export async function startFakeBotApi() {
  const state = createState()
  const methods = createMethods(state)
  const events = new EventEmitter().setMaxListeners(0)

  function run(token: string | undefined, { method, params }: FakeCall) {
    if (token !== TOKEN) throw new Refusal(401, 'Unauthorized')
    if (!Object.hasOwn(methods, method)) throw new Refusal(404, 'Not Found')
    if (method.startsWith('send') && state.flood.calls > 0) {
      state.flood.calls--
      const retry_after = state.flood.retryAfter
      throw new Refusal(429, `Too Many Requests: retry after ${retry_after}`, { retry_after })
    }
    return methods[method]!(params) ?? true
  }

  function answer(token: string | undefined, call: FakeCall) {
    try {
      return { ok: true, result: run(token, call) as any }
    } catch (error) {
      const { code, message, parameters } =
        error instanceof Refusal ? error : new Refusal(400, `Bad Request: ${String(error)}`)
      call.refusal = message
      return { ok: false, error_code: code, description: message, parameters }
    }
  }

  function nextPush(response: ServerResponse, seconds: number) {
    return new Promise<void>((resolve) => {
      const wake = () => {
        clearTimeout(timer)
        events.off('push', wake)
        resolve()
      }
      const timer = setTimeout(wake, seconds * 1000)
      events.on('push', wake)
      response.on('close', wake)
    })
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const [, token, method = ''] = /^\/bot([^/]+)\/(\w+)/.exec(request.url ?? '') ?? []
    const call: FakeCall = { method, params: JSON.parse((await readBody(request)) || '{}') }
    if (state.isDown) return void response.destroy()
    state.calls.push(call)
    const isSend = method.startsWith('send')
    if (isSend && state.hangingChats.has(String(call.params.chat_id)))
      return void events.emit('call')
    let reply = answer(token, call)
    events.emit('call')
    if (isSend && state.lostReplies > 0) {
      state.lostReplies--
      return void response.destroy()
    }
    if (method === 'getUpdates' && reply.result?.length === 0 && call.params.timeout) {
      await nextPush(response, call.params.timeout)
      reply = answer(token, call)
    }
    response.writeHead(reply.error_code ?? 200, { 'Content-Type': 'application/json' })
    response.end(JSON.stringify(reply))
  }

  const server = createServer((request, response) => {
    serve(request, response).catch(() => response.destroy())
  })
  // Closing an idle connection could race with its reuse.
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const messagesTo = (chatId: ChatId) =>
    state.messages.filter((message) => message.chatId === String(chatId))

  return {
    url,
    token: TOKEN,
    username: BOT.username,
    env: { BOT_TOKEN: TOKEN, TELEGRAM_API_ROOT: url },
    /** For the rarer switches: rights in a chat, unknown chats, the webhook's last error. */
    state,
    calls: state.calls,
    callsTo: (method: string) => state.calls.filter((call) => call.method === method),
    /** Oldest first, with edits applied. */
    messagesTo,
    lastMessageTo: (chatId: ChatId) => messagesTo(chatId).at(-1)!,
    updates: createUpdates(state),
    /** Hands an update to `getUpdates`. */
    push(update: Update) {
      state.updates.push(update)
      events.emit('push')
    },
    /** Resolves with the first truthy value of `read`, which is tried again after each call. */
    async until<Value>(read: () => Value, timeoutMs = 60_000) {
      const signal = AbortSignal.timeout(timeoutMs)
      for (;;) {
        const value = read()
        if (value) return value
        await once(events, 'call', { signal })
      }
    },
    signInitData,
    /** While down, it drops every connection and records no call. */
    setDown(isDown: boolean) {
      state.isDown = isDown
      if (isDown) server.closeAllConnections()
    },
    /** Answers 429 to the next `calls` attempts to send. */
    flood: (retryAfter: number, calls = 1) => void (state.flood = { calls, retryAfter }),
    block: (userId: ChatId) => void state.blockedBy.add(String(userId)),
    unblock: (userId: ChatId) => void state.blockedBy.delete(String(userId)),
    upgradeToSupergroup: (chatId: ChatId, newId: number) =>
      void state.supergroups.set(String(chatId), newId),
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
