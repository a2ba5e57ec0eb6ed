/** What the real Bot API refuses, from its documentation. */
export class Refusal extends Error {
  readonly code: number
  readonly parameters: object | undefined

  constructor(code: number, description: string, parameters?: object) {
    super(description)
    this.code = code
    this.parameters = parameters
  }
}

export function demand(isMet: unknown, description: string): asserts isMet {
  if (!isMet) throw new Refusal(400, `Bad Request: ${description}`)
}

export interface FakeButton {
  text: string
  url?: string
  callback_data?: string
  web_app?: { url: string }
}

const TAGS = /^(b|strong|i|em|u|ins|s|strike|del|code|pre|blockquote|tg-spoiler|a href="[^"]+")$/
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' }

export const hasLength = (text: unknown, min: number, max: number) =>
  typeof text === 'string' && text.trim().length >= min && text.length <= max

const hasBytes = (text: string, max: number) => text !== '' && Buffer.byteLength(text) <= max

function fromHtml(markup: string): string {
  const open: string[] = []
  const text = markup.replace(/<(\/?)([^<>]*)>|&(#?\w+);|[<>&]/g, (found, slash, tag, entity) => {
    const problem = `can't parse entities: unexpected "${found}"`
    if (entity?.startsWith('#')) return String.fromCodePoint(Number(entity.slice(1)))
    if (tag === undefined) {
      demand(Object.hasOwn(ENTITIES, entity), problem)
      return ENTITIES[entity]!
    }
    demand(slash ? open.pop() === tag : TAGS.test(tag), problem)
    if (!slash) open.push(tag.split(' ')[0])
    return ''
  })
  demand(open.length === 0, `can't parse entities: can't find end tag for "${open[0]}"`)
  return text
}

/** The text as its reader sees it. */
export function readText({ text = '', parse_mode }: any): string {
  demand(!/\p{Surrogate}/u.test(text), 'strings must be encoded in UTF-8')
  const plain = (parse_mode === 'HTML' ? fromHtml(text) : (text as string)).trim()
  demand(plain !== '', 'message text is empty')
  demand(plain.length <= 4096, 'message is too long')
  return plain
}

export function checkWebApp({ url }: { url: string }) {
  demand(
    url.startsWith('https://'),
    `Web App URL '${url}' is invalid: Only HTTPS links are allowed`,
  )
}

export function readButtons({ reply_markup }: any, isPrivate: boolean): FakeButton[] {
  const buttons: FakeButton[] = reply_markup?.inline_keyboard?.flat() ?? []
  for (const { text, url, callback_data, web_app } of buttons) {
    demand(text && (url ?? callback_data ?? web_app) !== undefined, 'text buttons are not allowed')
    if (callback_data !== undefined) demand(hasBytes(callback_data, 64), 'BUTTON_DATA_INVALID')
    if (url !== undefined)
      demand(/^(https?:\/\/[^/]+\.|tg:\/\/)/.test(url), `button URL '${url}' is invalid`)
    if (web_app) {
      demand(isPrivate, 'BUTTON_TYPE_INVALID')
      checkWebApp(web_app)
    }
  }
  return buttons
}

export function checkPoll({ question, options, type, correct_option_ids, explanation = '' }: any) {
  demand(hasLength(question, 1, 300), 'poll question length must not exceed 300')
  demand(options.length >= 1 && options.length <= 12, 'poll must have from 1 to 12 options')
  for (const { text } of options)
    demand(hasLength(text, 1, 100), 'poll options length must not exceed 100')
  demand(
    hasLength(explanation, 0, 200) && explanation.split('\n').length <= 3,
    'poll explanation is too long',
  )
  if (type !== 'quiz') return
  demand(
    correct_option_ids?.length > 0 && correct_option_ids.every((id: number) => options[id]),
    'wrong correct option ID specified',
  )
}

export function checkInvoice({ title, description, payload, currency, prices, ...rest }: any) {
  demand(hasLength(title, 1, 32), 'invoice title must have from 1 to 32 characters')
  demand(hasLength(description, 1, 255), 'invoice description must have from 1 to 255 characters')
  demand(hasBytes(payload, 128), 'INVOICE_PAYLOAD_INVALID')
  demand(currency === 'XTR' && !rest.provider_token, 'PAYMENT_PROVIDER_INVALID')
  demand(prices.length === 1, 'STARS_INVOICE_INVALID')
  demand(
    Number.isInteger(prices[0].amount) && prices[0].amount > 0,
    'CURRENCY_TOTAL_AMOUNT_INVALID',
  )
}

export function checkCommands({ commands }: any) {
  for (const { command, description } of commands) {
    demand(/^[a-z0-9_]{1,32}$/.test(command), 'BOT_COMMAND_INVALID')
    demand(hasLength(description, 1, 256), 'BOT_COMMAND_DESCRIPTION_INVALID')
  }
}
