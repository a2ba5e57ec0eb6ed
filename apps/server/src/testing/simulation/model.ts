// What each wallet may hold, from the rules as the manual states them. It imports nothing, so that
// it cannot share a mistake with the product.

export const TERMS = { trials: 2, fee: 200, reward: 5000, trialReward: 700, holdAbove: 12_000 }

export interface Holdings {
  balance: number
  trials: number
  /** From the old site, until an owner decides. */
  held: number
  /** The amount of the open withdrawal. */
  withdrawing: number
}

/** `right` answers come first. `isCutShort`: the first point lost was lost to an outage. */
export interface Sheet {
  right: number
  isCutShort: boolean
}

export interface Item {
  id: string
  price: number
}

export class Wallet implements Holdings {
  balance = 0
  trials = TERMS.trials
  held = 0
  withdrawing = 0
  /** pawaPay's own view of the open withdrawal. */
  payout: 'none' | 'taken' | 'paid' = 'none'
  /** Deposits that were asked of pawaPay, and that it may take once each. */
  prompts: number[] = []
  /** Deposits that pawaPay has completed, and that the server has yet to learn of. */
  arriving: number[] = []
  owned = new Set<Item>()
  /** Money that moved outside the wallet against the rules. */
  breaches: string[] = []

  canPlay = () => this.trials > 0 || this.balance >= TERMS.fee

  play({ right, isCutShort }: Sheet) {
    if (isCutShort) return
    const isTrial = this.trials > 0
    if (isTrial) this.trials--
    else this.balance -= TERMS.fee
    if (right === 5) this.balance += isTrial ? TERMS.trialReward : TERMS.reward
  }

  canBuy = (item: Item) => this.owned.has(item) || this.balance >= item.price

  buy(item: Item) {
    if (!this.owned.has(item)) this.balance -= item.price
    this.owned.add(item)
  }

  deposit(amount: number, wish?: Item) {
    this.balance += amount
    if (wish && this.canBuy(wish)) this.buy(wish)
  }

  canAdjust = (change: number) => this.balance + change >= 0

  /** The house bears what was spent, but not while a withdrawal could still cover it. */
  canCorrect = (change: number) => this.canAdjust(change) || this.withdrawing === 0

  adjust(change: number) {
    this.balance = Math.max(0, this.balance + change)
  }

  canWithdraw = (amount: number) =>
    this.withdrawing === 0 && amount >= 1000 && amount <= this.balance

  withdraw(amount: number) {
    this.balance -= amount
    this.withdrawing = amount
  }

  endWithdrawal(how: 'paid by hand' | 'refunded') {
    if (this.payout !== 'none')
      this.breaches.push(`had ${this.withdrawing} ${how}, which pawaPay has ${this.payout}`)
    if (how === 'refunded') this.balance += this.withdrawing
    this.withdrawing = 0
  }

  providerTakes(direction: 'deposit' | 'payout', amount: number) {
    const isDue =
      direction === 'deposit'
        ? remove(this.prompts, amount)
        : this.payout === 'none' && amount === this.withdrawing
    if (!isDue) this.breaches.push(`had a ${direction} of ${amount} too many sent to pawaPay`)
    if (direction === 'payout') this.payout = 'taken'
  }

  providerEnds(direction: 'deposit' | 'payout', amount: number, isCompleted: boolean) {
    if (direction === 'payout') this.payout = isCompleted ? 'paid' : 'none'
    else if (isCompleted) this.arriving.push(amount)
  }

  /**
   * The model's only doubt: a check of pawaPay that met a fault may have missed a completed
   * payment. What `seen` shows as booked is then certain. With no `seen`, all must be.
   */
  hearFromProvider(seen?: Holdings) {
    const booked = seen
      ? subsetsOf(this.arriving).find((some) => this.balance + sum(some) === seen.balance)
      : [...this.arriving]
    for (const amount of booked ?? []) {
      remove(this.arriving, amount)
      this.balance += amount
    }
    if (this.payout !== 'paid' || seen?.withdrawing) return
    this.payout = 'none'
    this.withdrawing = 0
  }

  canAbsorb = (other: Wallet, contest: Contest | null) =>
    this.withdrawing + other.withdrawing === 0 &&
    !(contest?.entries.has(this) && contest.entries.has(other))

  absorb(other: Wallet, contest: Contest | null) {
    this.balance += other.balance
    this.trials = Math.max(0, this.trials - (TERMS.trials - other.trials))
    this.prompts.push(...other.prompts.splice(0))
    this.arriving.push(...other.arriving.splice(0))
    for (const item of other.owned) this.owned.add(item)
    if (contest?.entries.delete(other)) contest.entries.set(this, null)
    other.balance = other.trials = 0
  }

  moveIn(old: { balance: number; rewards: number; fees: number; pending: number[] }) {
    const justified = Math.max(0, 5000 * old.rewards - 200 * old.fees)
    const spendable = old.balance > TERMS.holdAbove ? 0 : Math.min(old.balance, justified)
    this.balance += spendable
    this.held += old.balance - spendable
    const covered = old.pending.find((amount) => amount <= spendable)
    if (covered && this.withdrawing === 0) this.withdraw(covered)
  }

  decideHeld(accepted: number) {
    this.balance += accepted
    this.held = 0
  }

  differencesWith(seen: Holdings) {
    const wrong = (['balance', 'trials', 'held', 'withdrawing'] as const)
      .filter((name) => seen[name] !== this[name])
      .map((name) => `has ${name} ${seen[name]}, and should have ${this[name]}`)
    return [...this.breaches, ...wrong]
  }
}

export type ContestTerms = { fee: number; seats: number } & (
  | { prize: number }
  | { potPercent: number; potMinimum: number }
)

export class Contest {
  readonly terms: ContestTerms
  /** Null until the entrant plays. */
  entries = new Map<Wallet, Sheet | null>()

  constructor(terms: ContestTerms) {
    this.terms = terms
  }

  canEnter = (wallet: Wallet) =>
    wallet.balance >= this.terms.fee && this.entries.size < this.terms.seats

  enter(wallet: Wallet) {
    wallet.balance -= this.terms.fee
    this.entries.set(wallet, null)
  }

  cancel() {
    for (const wallet of this.entries.keys()) wallet.balance += this.terms.fee
  }

  close() {
    const { terms } = this
    const scores = new Map<Wallet, number>()
    for (const [wallet, sheet] of this.entries) {
      if (sheet && !sheet.isCutShort) scores.set(wallet, sheet.right)
      else wallet.balance += terms.fee
    }
    const best = 'prize' in terms ? 5 : Math.max(1, ...scores.values())
    const winners = [...scores.keys()].filter((wallet) => scores.get(wallet) === best)
    const each =
      'prize' in terms
        ? terms.prize
        : Math.max(terms.potMinimum, (scores.size * terms.fee * terms.potPercent) / 100) /
          winners.length
    for (const wallet of winners) wallet.balance += Math.floor(each)
  }
}

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0)

const subsetsOf = (amounts: number[]) =>
  amounts.reduce<number[][]>(
    (subsets, amount) => subsets.flatMap((some) => [some, [...some, amount]]),
    [[]],
  )

function remove(amounts: number[], amount: number) {
  const index = amounts.indexOf(amount)
  if (index >= 0) amounts.splice(index, 1)
  return index >= 0
}
