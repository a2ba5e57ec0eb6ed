import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveQuestion } from '@champion/shared/play'
import { TRPCClientError } from '@trpc/client'
import type { AnswerInput } from '../../apps/server/src/games/engine/play.engine.ts'
import { type Api, clientOf } from './client.ts'
import { PHONE, type Production, RIGHT, SECURITY_CODE } from './production.ts'

const FEE = 200
export const ITEM_PRICE = 300
const GIVE_UP_MS = 300_000

export interface Player {
  email: string
  token: string
  /** What the replies that this player got have told them: `type amount` for each entry. */
  entries: string[]
  playIds: string[]
  itemIds: string[]
}

export type Traffic = ReturnType<typeof createTraffic>

/** Players and an admin who keep their own books, from the replies alone. */
export function createTraffic({ servers, adminToken }: Production, random: () => number) {
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)]!
  const counts = { calls: 0, retries: 0, repeats: 0, refundedPlays: 0 }
  /** `card` is what the admin chat must end up saying of it, and `mail` what its player must read. */
  const requests: { id: string; status: string; card?: string; to: string; mail?: string }[] = []
  let serial = 0

  /** Sends the same request, to either server, until one answers. A refusal is a failure. */
  async function untilAnswered<Reply>(
    token: string,
    send: (api: Api) => Promise<Reply>,
    headers = {},
  ) {
    for (const deadline = Date.now() + GIVE_UP_MS; ; counts.retries++) {
      try {
        return await send(clientOf(pick(servers).url, token, headers))
      } catch (error) {
        if (!(error instanceof TRPCClientError) || Date.now() > deadline) throw error
        const { httpStatus = 500, appCode } = error.data ?? {}
        if (httpStatus < 500 && appCode !== 'SERVER_BUSY') throw error
        await sleep(100 + random() * 200)
      }
    }
  }

  /** One reply in five is dropped, as if the server had died between its commit and its answer. */
  async function call<Reply>(token: string, send: (api: Api) => Promise<Reply>, headers = {}) {
    counts.calls++
    if (random() < 0.2) {
      counts.repeats++
      await untilAnswered(token, send, headers)
    }
    return untilAnswered(token, send, headers)
  }

  async function startPlay(player: Player) {
    const requestId = randomUUID()
    const open = await call(player.token, (api) => api.quiz.start.mutate({ requestId }))
    player.playIds.push(open.playId)
    player.entries.push(`fee ${-FEE}`)
    return open
  }

  /** Resolves to the next question, or to null once the play has ended and is in the books. */
  async function answer(player: Player, playId: string, question: LiveQuestion, option = RIGHT) {
    const input = { playId, position: question.position, choice: question.options.indexOf(option) }
    const { next, result } = await call(player.token, (api) => api.quiz.answer.mutate(input))
    if (result?.reward) player.entries.push(`reward ${result.reward}`)
    if (result?.isRefunded) {
      player.entries.push(`refund ${FEE}`)
      counts.refundedPlays++
    }
    return next
  }

  async function play(player: Player) {
    const open = await startPlay(player)
    for (let question: LiveQuestion | null = open.question; question;) {
      await sleep(random() * 1000)
      question = await answer(player, open.playId, question, random() < 0.85 ? RIGHT : 'Faux A')
    }
  }

  async function deposit(player: Player, amount: number) {
    const transactionId = `CI${100_000 + ++serial}`
    const { id } = await call(player.token, (api) =>
      api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId }),
    )
    await call(adminToken, (api) => api.admin.deposits.approve.mutate({ id, amount }))
    player.entries.push(`deposit ${amount}`)
    requests.push({
      id,
      status: 'credited',
      card: 'crédités',
      to: player.email,
      mail: transactionId,
    })
  }

  async function withdraw(player: Player) {
    const amount = 1000 + ++serial
    const request = { requestId: randomUUID(), amount, phone: PHONE, securityCode: SECURITY_CODE }
    const { id } = await call(player.token, (api) => api.withdrawal.request.mutate(request))
    player.entries.push(`withdrawal ${-amount}`)
    const status = pick(['paid', 'paid', 'rejected', 'cancelled'])
    const note = `MP${100_000 + amount}`
    if (status === 'paid') {
      await call(adminToken, (api) => api.admin.withdrawals.claim.mutate({ id }))
      await call(adminToken, (api) =>
        api.admin.withdrawals.markPaid.mutate({ id, reference: note }),
      )
    } else if (status === 'rejected') {
      await call(adminToken, (api) => api.admin.withdrawals.reject.mutate({ id, reason: note }))
    } else {
      await call(player.token, (api) => api.withdrawal.cancel.mutate({ id }))
    }
    if (status !== 'paid') player.entries.push(`withdrawal_refund ${amount}`)
    const news = status === 'cancelled' ? { card: 'Annulé' } : { card: note, mail: note }
    requests.push({ id, status, to: player.email, ...news })
  }

  async function buy(player: Player, id: string) {
    await call(player.token, (api) => api.catalogue.buy.mutate({ id, expectedPrice: ITEM_PRICE }))
    player.entries.push(`purchase ${-ITEM_PRICE}`)
    player.itemIds.push(id)
  }

  async function playContest({ token }: Player, contestId: string) {
    const open = await call(token, (api) => api.contest.start.mutate({ contestId }))
    for (let question: LiveQuestion | null = open.question; question;) {
      const input: Omit<AnswerInput, 'receivedAt'> = {
        playId: open.playId,
        position: question.position,
        choice: question.options.indexOf(RIGHT),
      }
      question = (await call(token, (api) => api.contest.answer.mutate(input))).next
    }
  }

  return {
    counts,
    requests,
    pick,
    call,
    startPlay,
    answer,
    play,
    deposit,
    withdraw,
    buy,
    playContest,
  }
}
