import { formatFc, MAX_AMOUNT } from '@champion/shared/money'
import { parseAmount } from '@champion/shared/parse-amount'
import { OLD_FEE, OLD_REWARD } from '@champion/shared/old-site'
import { foldText } from '@champion/shared/text'
import { checkDraft, fitDetails } from '../../bank/formats/question-draft.ts'
import { quote } from '../../platform/files/unreadable.ts'
import { sha256 } from '../../platform/secrets.ts'
import {
  noActivity,
  type OldActivity,
  type OldItem,
  type OldSite,
  type OldTable,
} from './old-site.ts'
import { instantOf, lineOf, listOf, numberOf, objectOf, textOf } from './old-values.ts'

export type OldRow = Record<string, unknown>

const OLD_COURSE_PRICE = 2000
const USUAL_BOOK_PRICE = 5000

const PENDING = /^(pending|en[ _]attente)$/
const NEVER_PAID =
  /^(rejected|refused|declined|denied|cancell?ed|failed|rejetee?|refusee?|annulee?)$/

export interface Gatherer {
  site: OldSite
  add: (table: OldTable, row: OldRow, where: string) => void
}

/** Keeps of each row only what the move needs, so that a large site fits in memory. */
export function createGatherer(): Gatherer {
  const site: OldSite = {
    sources: [],
    users: new Map(),
    profiles: new Map(),
    activity: new Map(),
    descriptions: [],
    questions: [],
    items: [],
    skipped: [],
    cutShort: [],
  }
  const seen = new Set<string>()
  const descriptionIndexes = new Map<string, number>()
  const skip = (where: string, reason: string): void => void site.skipped.push({ where, reason })
  const idOf = (value: unknown): string => textOf(value).toLowerCase()

  /** Supabase's exports can repeat a row, and an owner can give the same table twice. */
  function isRepeat(mark: 't' | 'w', row: OldRow): boolean {
    const sameness =
      textOf(row.created_at) &&
      [
        idOf(row.user_id),
        instantOf(row.created_at) ?? textOf(row.created_at),
        numberOf(row.amount),
      ].join()
    const key = idOf(row.id) || (mark === 't' ? sameness : '')
    return key !== '' && seen.size === seen.add(mark + key).size
  }

  function activityOf(row: OldRow): OldActivity {
    const userId = idOf(row.user_id)
    const activity = site.activity.get(userId) ?? noActivity()
    site.activity.set(userId, activity)
    return activity
  }

  function addUser(row: OldRow, where: string): void {
    const id = idOf(row.id)
    if (!id) return skip(where, 'Ce compte n’a pas d’identifiant.')
    const metadata = objectOf(row.raw_user_meta_data)
    const ban = textOf(row.banned_until)
    const earlier = site.users.get(id)
    site.users.set(id, {
      id,
      where,
      email: textOf(row.email),
      passwordHash: textOf(row.encrypted_password) || (earlier?.passwordHash ?? ''),
      isConfirmed: textOf(row.email_confirmed_at) !== '' || Boolean(earlier?.isConfirmed),
      isDeleted: textOf(row.deleted_at) !== '' || Boolean(earlier?.isDeleted),
      // A ban whose end cannot be read, such as `infinity`, holds.
      bannedUntil: ban ? (instantOf(ban) ?? Infinity) : (earlier?.bannedUntil ?? null),
      createdAt: instantOf(row.created_at),
      name: lineOf(metadata.full_name, 120),
      phone: textOf(metadata.phone) || textOf(row.phone),
      trialsLeft: numberOf(metadata.free_quizzes_left),
    })
  }

  function addProfile(row: OldRow, where: string): void {
    const balance = numberOf(row.wallet_balance) ?? 0
    const earlier = site.profiles.get(idOf(row.id))
    if (earlier) {
      if (!Object.is(earlier.balance, balance))
        Object.assign(earlier, {
          balance: Math.max(earlier.balance || 0, balance || 0),
          isDisputed: true,
        })
      return
    }
    site.profiles.set(idOf(row.id), {
      where,
      balance,
      name: lineOf(row.full_name, 120),
      phone: textOf(row.phone),
      trialsLeft: numberOf(row.free_quizzes_left),
    })
  }

  function addTransaction(row: OldRow, where: string): void {
    if (isRepeat('t', row)) return
    const activity = activityOf(row)
    const type = idOf(row.type)
    const amount = numberOf(row.amount) ?? 0
    if (type === 'reward' && amount === OLD_REWARD) activity.rewards++
    else if (type === 'fee' && amount === -OLD_FEE) activity.fees++
    else if (type !== 'fee' || amount !== 0) activity.oddities++
    if (!(Math.abs(amount) <= MAX_AMOUNT))
      return skip(
        where,
        `Le montant ${quote(textOf(row.amount))} de cette transaction est illisible ou absurde.`,
      )
    const description =
      lineOf(row.description, 200) ||
      (type === 'reward' ? 'Gain' : type === 'fee' ? 'Partie' : 'Opération')
    const index = descriptionIndexes.get(description) ?? site.descriptions.push(description) - 1
    descriptionIndexes.set(description, index)
    activity.history.push(instantOf(row.created_at) ?? 0, Math.trunc(amount), index)
  }

  function addWithdrawal(row: OldRow, where: string): void {
    const status = foldText(textOf(row.status))
    if (isRepeat('w', row) || NEVER_PAID.test(status)) return
    const amount = numberOf(row.amount) ?? 0
    const isPending = PENDING.test(status)
    // A negative one would add to what the transactions account for.
    if (!(amount >= 1) || (isPending && amount > MAX_AMOUNT))
      return skip(
        where,
        `Le montant ${quote(textOf(row.amount))} de ce retrait est illisible ou absurde.`,
      )
    if (!isPending) activityOf(row).withdrawn += Math.min(Math.ceil(amount), MAX_AMOUNT)
    else {
      const phone = lineOf(row.phone_number, 40)
      activityOf(row).pending.push({
        amount: Math.floor(amount),
        phone,
        requestedAt: instantOf(row.created_at),
      })
    }
  }

  function addQuestion(row: OldRow, where: string): void {
    const { fitted } = fitDetails({
      question: textOf(row.question),
      options: listOf(row.options),
      answer: textOf(row.answer),
      category: textOf(row.category),
    })
    const checked = checkDraft(fitted)
    if (checked.ok) site.questions.push({ ...checked.draft, where })
    else skip(where, checked.reason)
  }

  function addItem(kind: OldItem['kind'], row: OldRow, where: string): void {
    const title = lineOf(row.title, 120)
    if (!title) return skip(where, 'Le titre manque.')
    const parsed = parseAmount(textOf(row.price))
    const price = parsed.ok && parsed.amount > 0 ? parsed.amount : null
    if (kind === 'book' && !price)
      skip(
        where,
        `Le prix ${quote(textOf(row.price))} n’est pas lisible en francs : le brouillon est à ${formatFc(USUAL_BOOK_PRICE)}.`,
      )
    site.items.push({
      key: `${kind}:${sha256(idOf(row.id) || title).slice(0, 32)}`,
      kind,
      title,
      description: lineOf(row.description, 1000) || title,
      category: lineOf(row.category, 80) || 'Divers',
      features: listOf(row.features)
        .map((feature) => lineOf(feature, 120))
        .filter(Boolean)
        .slice(0, 10),
      price: price ?? (kind === 'course' ? OLD_COURSE_PRICE : USUAL_BOOK_PRICE),
    })
  }

  const readers: Record<OldTable, (row: OldRow, where: string) => void> = {
    users: addUser,
    profiles: addProfile,
    transactions: addTransaction,
    withdrawal_requests: addWithdrawal,
    quizzes: addQuestion,
    formations: (row, where) => addItem('course', row, where),
    livres: (row, where) => addItem('book', row, where),
  }
  return { site, add: (table, row, where) => readers[table](row, where) }
}
