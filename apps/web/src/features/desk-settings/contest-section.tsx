import type { ReactNode } from 'react'
import { Section } from './section.tsx'
import { StakeFields } from './stake-fields.tsx'
import { francs, type Values } from './values.ts'
import { WholeInput } from './whole-input.tsx'

export function ContestSection({ values }: { values: Values }): ReactNode {
  return (
    <Section
      title="Concours du samedi"
      changes={(read) => ({
        contestFee: francs(read('contestFee')),
        contestPrize: francs(read('contestPrize')),
        contestSeats: Number(read('contestSeats')),
        contestWindowMinutes: Number(read('contestWindowMinutes')),
      })}
    >
      <StakeFields
        fee={['contestFee', 'Inscription au concours', values.contestFee]}
        prize={['contestPrize', 'Gain du concours', values.contestPrize]}
      />
      <WholeInput label="Places" name="contestSeats" values={values} />
      <WholeInput label="Minutes pour commencer" name="contestWindowMinutes" values={values} />
    </Section>
  )
}
