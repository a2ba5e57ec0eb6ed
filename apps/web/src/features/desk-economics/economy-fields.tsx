import { type Economy, ECONOMY_SETTINGS } from '@champion/shared/economy'
import { formatFc } from '@champion/shared/money'
import { SETTING_LABELS } from '@champion/shared/setting-labels'
import type { ReactNode } from 'react'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input } from '../../ui/fields.tsx'
import { francs, orNull } from '../desk/setting-values.ts'

export type TypedEconomy = Record<keyof Economy, string>

/** What an empty field means, for those that can be. */
const WHEN_EMPTY: Partial<TypedEconomy> = {
  trialReward: 'Vide : le même qu’une partie payante.',
  dailyWinsPerPlayer: 'Vide : aucun plafond.',
  dailyPrizeBudget: 'Vide : aucun plafond.',
  maxPrizesAtStake: 'Vide : aucun plafond.',
  contestPotPercent: 'Vide : gain fixe pour chaque sans-faute.',
}

const COUNTS: Partial<TypedEconomy> = {
  freeQuizzes: 'Essais gratuits',
  dailyWinsPerPlayer: 'Victoires par joueur et par jour',
  trialBudgetPercent: 'Part du budget pour les essais (%)',
  contestPotPercent: 'Part des inscriptions en cagnotte (%)',
  contestSeats: 'Places au concours',
}

export function inWords(name: keyof Economy, value: number | null): string {
  if (value === null) return 'non défini'
  if (name.endsWith('Percent')) return `${value}\u00a0%`
  return name in COUNTS ? String(value) : formatFc(value)
}

export function typedOf(economy: Economy): TypedEconomy {
  const entries = ECONOMY_SETTINGS.map((name) => [name, String(economy[name] ?? '')])
  return Object.fromEntries(entries) as TypedEconomy
}

/** What cannot be read becomes -1, which the server refuses by its name. */
export function economyOf(typed: TypedEconomy): Economy {
  const entries = ECONOMY_SETTINGS.map((name) => [
    name,
    orNull(typed[name], francs) ?? (name in WHEN_EMPTY ? null : -1),
  ])
  return Object.fromEntries(entries) as Economy
}

export function EconomyFields({
  typed,
  onChange,
}: {
  typed: TypedEconomy
  onChange: (changes: Partial<TypedEconomy>) => void
}): ReactNode {
  const unused = typed.contestPotPercent.trim() ? 'contestPrize' : 'contestPotMinimum'
  return ECONOMY_SETTINGS.filter((name) => name !== unused).map((name) => {
    const field = { name, value: typed[name], hint: WHEN_EMPTY[name], optional: name in WHEN_EMPTY }
    const count = COUNTS[name]
    return count ? (
      <Input
        key={name}
        {...field}
        label={count}
        inputMode="numeric"
        onChange={({ target }) => onChange({ [name]: target.value })}
      />
    ) : (
      <AmountInput
        key={name}
        {...field}
        label={SETTING_LABELS[name]}
        onChange={(text) => onChange({ [name]: text })}
      />
    )
  })
}
