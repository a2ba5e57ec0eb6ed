import type { ReactNode } from 'react'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Section } from '../desk/settings-section.tsx'
import { francs, orNull, type Values } from '../desk/setting-values.ts'
import { WholeInput } from './whole-input.tsx'

export function ProtectionsSection({ values }: { values: Values }): ReactNode {
  return (
    <Section
      title="Protections"
      changes={(read) => ({
        prizesPaused: read('prizesPaused') !== '',
        dailyPrizeBudget: orNull(read('dailyPrizeBudget'), francs),
        maxPrizesAtStake: orNull(read('maxPrizesAtStake'), francs),
        trialBudgetPercent: Number(read('trialBudgetPercent')),
        dailyWinsPerPlayer: orNull(read('dailyWinsPerPlayer'), Number),
        minimumAge: Number(read('minimumAge')),
      })}
    >
      <Checkbox
        name="prizesPaused"
        label="Mettre les parties à gains en pause"
        defaultChecked={values.prizesPaused}
      />
      <AmountInput
        label="Budget quotidien des gains"
        name="dailyPrizeBudget"
        optional
        hint="Vide : aucun plafond."
        defaultValue={values.dailyPrizeBudget}
      />
      <AmountInput
        label="Gains en jeu à la fois"
        name="maxPrizesAtStake"
        optional
        hint="Au-delà, une nouvelle partie attend son tour. Un jour coûte au plus le budget plus cette somme. Vide : aucun plafond."
        defaultValue={values.maxPrizesAtStake}
      />
      <WholeInput
        label="Part du budget pour les essais gratuits (%)"
        name="trialBudgetPercent"
        values={values}
      />
      <WholeInput
        label="Victoires par joueur et par jour"
        name="dailyWinsPerPlayer"
        values={values}
        hint="Vide : aucun plafond."
        optional
      />
      <WholeInput label="Âge minimum pour miser" name="minimumAge" values={values} />
    </Section>
  )
}
