import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { endSession } from '../../api/session.ts'
import type { Me } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Card } from '../../ui/layout.tsx'
import { ResetCodeButton } from './reset-code-button.tsx'

export function SecurityCard({ me }: { me: Me }): ReactNode {
  return (
    <Card title="Sécurité">
      {(me.email !== null || me.hasPassword) && (
        <FormButton
          label="Changer de mot de passe"
          submitLabel="Enregistrer"
          done="Mot de passe modifié"
          send={(read) =>
            api.auth.changePassword.mutate({
              currentPassword: read('currentPassword'),
              newPassword: read('newPassword'),
            })
          }
        >
          <PasswordInput label="Mot de passe actuel" name="currentPassword" />
          <PasswordInput label="Nouveau mot de passe" name="newPassword" isNew />
        </FormButton>
      )}
      {me.handle && (
        <ButtonLink to="/garder" look="soft" small>
          Nouveau code de secours
        </ButtonLink>
      )}
      {(me.kind === 'full' || !me.handle) && (
        <FormButton
          label={me.hasSecurityCode ? 'Changer de code de sécurité' : 'Choisir un code de sécurité'}
          submitLabel="Enregistrer"
          done="Code de sécurité enregistré"
          send={(read) =>
            api.account.changeSecurityCode.mutate({
              currentCode: read('currentCode') || undefined,
              newCode: read('newCode'),
            })
          }
        >
          {me.hasSecurityCode && <SecurityCodeInput label="Code actuel" name="currentCode" />}
          <SecurityCodeInput label="Nouveau code" name="newCode" hint="4 caractères au minimum." />
        </FormButton>
      )}
      {me.hasSecurityCode && <ResetCodeButton me={me} />}
      <FormButton
        label="Se déconnecter partout"
        submitLabel="Tout déconnecter"
        done="Tous vos appareils sont déconnectés"
        send={() => api.auth.logoutEverywhere.mutate()}
        onDone={() => endSession()}
      >
        <p>Tous vos appareils, y compris celui-ci, devront se reconnecter.</p>
      </FormButton>
    </Card>
  )
}
