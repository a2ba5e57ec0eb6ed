import { formatCdf } from '@champion/shared/money'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { formState, isTransient } from '../../api/errors.ts'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { DownloadButton } from '../../host/download-button.tsx'
import { PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link, navigate } from '../../ui/navigation.tsx'
import { deleteAccount } from './delete-account.ts'

const DELETE = 'Supprimer mon compte'
const NO_REPLY = {
  message:
    'Le serveur n’a pas répondu : la suppression n’est pas confirmée. Vérifiez votre réseau, puis réessayez.',
}

function DeleteForm({ me }: { me: Me }): ReactNode {
  const balance =
    trpc.wallet.summary.useQuery(undefined, { enabled: me.kind === 'full' }).data?.balance ?? 0
  const deletion = useMutation({
    mutationFn: (read: FieldReader) =>
      deleteAccount(me.id, {
        password: read('password') || undefined,
        securityCode: read('securityCode') || undefined,
        giveUp: read('giveUp') ? balance : undefined,
      }),
    onSuccess: () => navigate('/'),
  })

  return (
    <Form
      {...formState(deletion)}
      {...(deletion.error && isTransient(deletion.error) && { error: NO_REPLY })}
      look="danger"
      draft={false}
      submitLabel="Supprimer définitivement"
      onSubmit={(read) => deletion.mutate(read)}
    >
      <p>
        {me.kind === 'full'
          ? 'Vos informations personnelles seront effacées et vous perdrez l’accès à vos achats.'
          : 'Votre pseudo, vos XP et votre série seront effacés.'}{' '}
        C’est définitif.
      </p>
      {balance > 0 && (
        <>
          <Notice tone="warn">
            Il vous reste {formatCdf(balance)}.{' '}
            <Link to="/withdrawal?cloture">Retirez d’abord ce solde</Link>, sans minimum.
          </Notice>
          <Checkbox name="giveUp" required label={`Je renonce à mes ${formatCdf(balance)}`} />
        </>
      )}
      {me.hasPassword && <PasswordInput />}
      {me.hasSecurityCode && (balance > 0 || !me.hasPassword) && <SecurityCodeInput />}
    </Form>
  )
}

export function DataCard({ me }: { me: Me }): ReactNode {
  return (
    <Card title="Mes données">
      <DownloadButton look="soft" small fetchLink={() => api.privacy.exportLink.mutate()}>
        Télécharger mes données
      </DownloadButton>
      {!me.isAdmin && (
        <DialogButton label={DELETE} title={DELETE} look="danger" small>
          {() => <DeleteForm me={me} />}
        </DialogButton>
      )}
    </Card>
  )
}
