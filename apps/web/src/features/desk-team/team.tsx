import { formatCdf } from '@champion/shared/money'
import { ROLE_NAMES } from '@champion/shared/roles'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { EmailInput } from '../../ui/account-fields.tsx'
import { Badge, Notice, type Tone } from '../../ui/feedback.tsx'
import { Actions, Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { type Helper, HelperFields, readTerms } from './helper-fields.tsx'

const STATES: Record<Helper['state'], [Tone, string]> = {
  active: ['good', 'En poste'],
  invited: ['info', 'Invitation envoyée'],
  expired: ['warn', 'Invitation expirée'],
}

async function remove({ id, name }: Helper): Promise<void> {
  const { claimsLeft } = await api.admin.team.remove.mutate({ id })
  if (claimsLeft === 0) return
  const text = `${name} avait pris en charge ${countOf(claimsLeft, 'retrait')}. Vérifiez si l’argent est parti avant de libérer.`
  // After the form's own toast, which would replace it.
  setTimeout(() => toast({ title: 'Retraits à reprendre', text, tone: 'info', durationMs: 15_000 }))
}

function HelperCard({ helper }: { helper: Helper }): ReactNode {
  const { id, name, email, role, dailyCap, telegramId, state } = helper
  const [tone, label] = STATES[state]
  return (
    <Card title={name}>
      <Row spread>
        <strong>{ROLE_NAMES[role]}</strong>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <p>{email}</p>
      <small>
        {role === 'cashier' && `Plafond : ${formatCdf(dailyCap)} par jour · `}
        {telegramId ? `Telegram ${telegramId}` : 'Sans Telegram'}
      </small>
      <Actions>
        <FormButton
          label="Modifier"
          submitLabel="Enregistrer"
          done="Équipe modifiée"
          send={(read) => api.admin.team.update.mutate({ id, ...readTerms(read) })}
        >
          <HelperFields helper={helper} />
        </FormButton>
        <FormButton
          label="Renvoyer le lien"
          submitLabel="Renvoyer"
          done="Invitation renvoyée"
          send={() => api.admin.team.inviteAgain.mutate({ id })}
        >
          <p>
            Un nouveau lien part à {email}. Il permet de choisir un mot de passe et de régler de
            nouveau l’application d’authentification, par exemple après la perte d’un téléphone.
          </p>
        </FormButton>
        <FormButton
          label="Retirer"
          title={`Retirer ${name}`}
          look="danger"
          submitLabel="Retirer de l’équipe"
          done="Accès retiré"
          send={() => remove(helper)}
        >
          <p>
            Son accès prend fin tout de suite, ici et dans Telegram. Retirez aussi cette personne de
            la discussion des administrateurs : elle y lirait encore les alertes.
          </p>
          {role === 'editor' && (
            <Notice tone="warn">
              Cette personne connaît vos questions à gains. Son compte sera suspendu, mais elle peut
              en ouvrir un autre : renouvelez-les.
            </Notice>
          )}
        </FormButton>
      </Actions>
    </Card>
  )
}

export function Team(): ReactNode {
  return (
    <Page title="Équipe" intro="Confiez une partie du travail, sans donner tous vos pouvoirs.">
      <Row>
        <FormButton
          label="Inviter quelqu’un"
          look="primary"
          submitLabel="Envoyer l’invitation"
          done="Invitation envoyée"
          send={(read) =>
            api.admin.team.invite.mutate({ email: read('email'), ...readTerms(read) })
          }
        >
          <EmailInput autoComplete="off" hint="Le lien d’invitation y sera envoyé." />
          <HelperFields />
        </FormButton>
      </Row>
      <QueryState query={trpc.admin.team.list.useQuery()}>
        {({ owners, helpers }) => (
          <Grid>
            {helpers.map((helper) => (
              <HelperCard key={helper.id} helper={helper} />
            ))}
            <Card title={owners.length > 1 ? 'Propriétaires' : 'Propriétaire'}>
              {owners.map((email) => (
                <p key={email}>{email}</p>
              ))}
              <small>Un propriétaire peut tout faire. Il se nomme sur le serveur.</small>
            </Card>
          </Grid>
        )}
      </QueryState>
    </Page>
  )
}
