import { randomUUID } from 'node:crypto'
import { hashSync } from '@node-rs/bcrypt'

export const OLD_PASSWORD = 'ancien-secrét'
const OLD_HASH = hashSync(OLD_PASSWORD, 4).replace('$2b$', '$2a$')
const AT = '2025-10-02 09:00:00.123+00'

export type OldRows = Record<string, Record<string, unknown>[]>

interface Story {
  balance?: unknown
  trials?: unknown
  rewards?: number
  fees?: number
  pending?: number[]
  /** Amount and status. */
  withdrawals?: [unknown, unknown][]
  /** Type and amount. */
  transactions?: [string, unknown][]
  user?: Record<string, unknown>
}

/** One player's rows in the old site's four tables. */
export function oldPlayer(name: string, story: Story = {}): OldRows {
  const { balance = 0, trials = 3, rewards = 0, fees = 0, pending = [] } = story
  const [id, email] = [randomUUID(), `${name}@example.test`]
  const transactions = [
    ...Array.from({ length: rewards }, () => ['reward', 5000]),
    ...Array.from({ length: fees }, () => ['fee', -200]),
    ...(story.transactions ?? []),
  ]
  const requests = [...pending.map((amount) => [amount, 'pending']), ...(story.withdrawals ?? [])]
  const details = { full_name: 'Zoé "Mwanga", Kabila', phone: '0812345678' }
  return {
    users: [
      {
        id,
        email,
        encrypted_password: OLD_HASH,
        email_confirmed_at: AT,
        raw_user_meta_data: { ...details, free_quizzes_left: 10 },
        banned_until: null,
        deleted_at: null,
        created_at: AT,
        ...story.user,
      },
    ],
    profiles: [{ id, email, ...details, wallet_balance: balance, free_quizzes_left: trials }],
    transactions: transactions.map(([type, amount], index) => ({
      id: randomUUID(),
      user_id: id,
      type,
      amount,
      description: type === 'reward' ? 'Récompense pour un score parfait' : `Partie ${index}`,
      created_at: new Date(Date.parse('2025-10-03') + index * 60_000).toISOString(),
    })),
    withdrawal_requests: requests.map(([amount, status]) => ({
      user_id: id,
      amount,
      phone_number: '099 123 4567',
      status,
    })),
  }
}

export function tablesOf(parts: OldRows[]): OldRows {
  const names = new Set(parts.flatMap((part) => Object.keys(part)))
  return Object.fromEntries(
    [...names].map((name) => [name, parts.flatMap((part) => part[name] ?? [])]),
  )
}

const HEADERS: Record<string, string[]> = {
  transactions: ['id', 'user_id', 'type', 'amount', 'description', 'created_at'],
  withdrawal_requests: ['user_id', 'amount', 'phone_number', 'status'],
}

export function csvOf(rows: OldRows[string], columns = Object.keys(rows[0]!), empty = '') {
  const cell = (value: any) => {
    if (value === null || value === undefined) return empty
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value)
    return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
  }
  return [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))].join('\n')
}

/** As Supabase's table editor names and writes them. */
export function exportsOf(parts: OldRows[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tablesOf(parts)).map(([name, rows]) => [
      `${name}_rows.csv`,
      csvOf(rows, HEADERS[name]),
    ]),
  )
}

export type Exports = Record<string, string | Buffer>
