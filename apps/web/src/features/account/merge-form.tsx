import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import type { Outputs } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import type { Children } from '../../ui/layout.tsx'

export type MergePreview = Outputs['link']['preview']

interface MergeFormProps extends Partial<Children> {
  accounts: MergePreview
  send: (read: FieldReader) => Promise<unknown>
  onDone: () => void
}

function Account({
  kind,
  name,
  email,
  balance,
}: MergePreview['web'] & { kind: string }): ReactNode {
  return (
    <ListItem aside={<strong>{formatCdf(balance)}</strong>}>
      <small>{kind}</small>
      <strong>{name}</strong>
      {email && <small>{email}</small>}
    </ListItem>
  )
}

/** The last step of a merge, whichever side began it. */
export function MergeForm({ accounts, children, ...action }: MergeFormProps): ReactNode {
  const { web, telegram } = accounts
  if (accounts.isProgressOnly) {
    return (
      <ActionForm
        {...action}
        submitLabel="Reprendre cette progression"
        done="Votre progression est reprise"
      >
        <p>
          Les XP et la série de <strong>{web.name}</strong> passeront dans le compte Telegram de{' '}
          <strong>{telegram.name}</strong>. Ce profil du site sera fermé, et n’aura jamais accès à
          ce portefeuille.
        </p>
        {children}
      </ActionForm>
    )
  }
  return (
    <ActionForm {...action} submitLabel="Réunir mes comptes" done="Vos comptes sont réunis">
      <List>
        <Account kind="Compte Telegram ouvert ici" {...telegram} />
        <Account kind="Compte du site" {...web} />
      </List>
      <p>
        Ils n’auront plus qu’un portefeuille, de{' '}
        <strong>{formatCdf(web.balance + telegram.balance)}</strong>. Les soldes, l’historique et
        les achats ne pourront plus être séparés.
      </p>
      <Notice tone="warn">
        Ne continuez que si ces deux comptes sont les vôtres. Sur un téléphone partagé, le compte
        Telegram ouvert peut être celui d’un proche.
      </Notice>
      {children}
    </ActionForm>
  )
}
