import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Inputs, type Outputs } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Checkbox, Select } from '../../ui/fields.tsx'
import { Actions } from '../../ui/layout.tsx'

type Report = Outputs['admin']['reports']['list'][number]

type Decision = Inputs['admin']['reports']['settle']['decision']

const DECISIONS: [Decision, string][] = [
  ['dismiss', 'La question est correcte'],
  ['uphold', 'La question est fautive'],
  ['acceptChoice', 'La réponse du joueur est juste'],
]

export function Ruling({ id, questionId, score, fee, prize, asked }: Report): ReactNode {
  const isWrong = asked?.verdict === 'wrong'
  return (
    <Actions>
      <FormButton
        label="Trancher"
        look="primary"
        submitLabel="Valider ma décision"
        done="Signalement traité"
        send={(read) =>
          api.admin.reports.settle.mutate({
            id,
            decision: read('decision') as Decision,
            retire: read('retire') !== '',
          })
        }
      >
        <Select
          label="Décision"
          name="decision"
          options={DECISIONS.filter(([decision]) => isWrong || decision !== 'acceptChoice')}
        />
        <p>
          Score de la partie : {score}/5.{' '}
          {asked?.verdict === 'timeout' && 'Le joueur n’a pas répondu à temps à cette question. '}
          {isWrong &&
            `Une réponse acceptée compte comme juste ; à 5/5, le joueur gagne ${formatFc(prize)}. `}
          Sans gain, une question fautive lui rend {fee > 0 ? formatFc(fee) : 'son essai gratuit'}.
          La décision est définitive.
        </p>
        <Checkbox name="retire" label="Retirer cette question du jeu" />
      </FormButton>
      <ButtonLink to={`/admin/questions?recherche=${questionId}`} look="soft" small>
        Corriger la question
      </ButtonLink>
    </Actions>
  )
}
