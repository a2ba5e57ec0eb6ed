import type { ReactNode } from 'react'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Section } from '../desk/settings-section.tsx'
import { StakeFields } from './stake-fields.tsx'
import { francs, orNull, type Values } from '../desk/setting-values.ts'
import { WholeInput } from './whole-input.tsx'

export function ContestSection({ values }: { values: Values }): ReactNode {
  return (
    <Section
      title="Concours du samedi"
      changes={(read) => ({
        contestFee: francs(read('contestFee')),
        contestPrize: francs(read('contestPrize')),
        contestPotPercent: orNull(read('contestPotPercent'), Number),
        contestPotMinimum: orNull(read('contestPotMinimum'), francs) ?? 0,
        contestSeats: Number(read('contestSeats')),
        contestWindowMinutes: Number(read('contestWindowMinutes')),
      })}
    >
      <StakeFields
        fee={['contestFee', 'Inscription au concours', values.contestFee]}
        prize={['contestPrize', 'Gain du concours', values.contestPrize]}
      />
      <WholeInput
        label="Part des inscriptions en cagnotte (%)"
        name="contestPotPercent"
        values={values}
        optional
        hint="Les meilleurs scores se la partagent, à la place du gain fixe. Vide : gain fixe. Un concours qui a déjà des inscrits garde sa règle."
      />
      <AmountInput
        label="Cagnotte minimale"
        name="contestPotMinimum"
        optional
        hint="Vous complétez jusqu’à cette somme."
        defaultValue={values.contestPotMinimum}
      />
      <WholeInput label="Places" name="contestSeats" values={values} />
      <WholeInput label="Minutes pour commencer" name="contestWindowMinutes" values={values} />
    </Section>
  )
}
