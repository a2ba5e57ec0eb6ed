import type { ReactNode } from 'react'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input } from '../../ui/fields.tsx'
import { Section } from '../desk/settings-section.tsx'
import { StakeFields } from './stake-fields.tsx'
import { francs, orNull, type Values } from '../desk/setting-values.ts'
import { WholeInput } from './whole-input.tsx'

export function QuizSection({ values }: { values: Values }): ReactNode {
  return (
    <Section
      title="Parties"
      changes={(read) => ({
        quizFee: francs(read('quizFee')),
        quizReward: francs(read('quizReward')),
        trialReward: orNull(read('trialReward'), francs),
        freeQuizzes: Number(read('freeQuizzes')),
        excludedCategories: read('excludedCategories')
          .split(',')
          .map((name) => name.trim())
          .filter(Boolean),
      })}
    >
      <StakeFields
        fee={['quizFee', 'Prix d’une partie', values.quizFee]}
        prize={['quizReward', 'Gain d’un sans-faute', values.quizReward]}
      />
      <AmountInput
        label="Gain d’un essai gratuit"
        name="trialReward"
        optional
        hint="Vide : le même qu’une partie payante. 0 : aucun."
        defaultValue={values.trialReward}
      />
      <WholeInput label="Essais gratuits à l’inscription" name="freeQuizzes" values={values} />
      <Input
        label="Matières réservées à l’entraînement"
        name="excludedCategories"
        optional
        hint="Séparées par des virgules."
        defaultValue={values.excludedCategories.join(', ')}
      />
    </Section>
  )
}
