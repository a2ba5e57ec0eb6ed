import { formatPhone } from '@champion/shared/phone'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect } from 'react'
import { formState, isTransient, problemOf } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { PasswordInput, PhoneInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { Button } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { AwaitProof, type Proof, useCanProve, useStoredProof } from './phone-proof.tsx'
import { RecoveryCodeCard } from './recovery-code.tsx'

function Finish({ proof, onDone }: { proof: Proof; onDone: () => void }): ReactNode {
  const { mutate, error } = useMutation({
    mutationFn: () => api.phone.finishAdding.mutate({ ticket: proof.ticket }),
    onSuccess() {
      toast({ title: 'Numéro confirmé' })
      onDone()
    },
  })
  useEffect(() => mutate(), [mutate])
  if (!error) return <Loading />
  return (
    <>
      <Notice tone="bad">{problemOf(error).message}</Notice>
      {isTransient(error) && <Button onClick={() => mutate()}>Réessayer</Button>}
    </>
  )
}

function NewRecoveryCode({ phone }: { phone: string }): ReactNode {
  const renew = trpc.auth.newRecoveryCode.useMutation()
  if (renew.data) return <RecoveryCodeCard handle={formatPhone(phone)} {...renew.data} />
  return (
    <Form
      {...formState(renew)}
      draft={false}
      submitLabel="Obtenir le code"
      onSubmit={(read) => renew.mutate({ password: read('password') })}
    >
      <p>Il rouvre votre compte si vous oubliez le mot de passe. L’ancien ne servira plus.</p>
      <PasswordInput />
    </Form>
  )
}

export function PhoneCard({ me }: { me: Me }): ReactNode {
  const canProve = useCanProve()
  const [proof, setProof] = useStoredProof()
  const { provenPhone, hasPassword } = me
  if (me.isAdmin || !(canProve || provenPhone)) return null
  async function begin(read: FieldReader): Promise<void> {
    const phone = read('phone')
    const secrets = { password: read('password'), securityCode: read('securityCode') || undefined }
    setProof({ ...(await api.phone.add.mutate({ phone, ...secrets })), phone })
  }
  if (proof)
    return (
      <Card title="Mon numéro">
        <AwaitProof proof={proof} onGiveUp={() => setProof(null)}>
          <Finish proof={proof} onDone={() => setProof(null)} />
        </AwaitProof>
      </Card>
    )
  return (
    <Card title="Mon numéro">
      {provenPhone ? (
        <Notice tone="good">
          Le {formatPhone(provenPhone)} est confirmé.
          {hasPassword && ' Il permet de vous connecter, avec votre mot de passe.'}
        </Notice>
      ) : (
        <p>
          Un numéro confirmé permet de vous connecter, et peut accélérer vos dépôts et vos retraits.
        </p>
      )}
      {canProve && (
        <FormButton
          label={
            provenPhone
              ? hasPassword
                ? 'Changer de numéro'
                : 'Me connecter avec ce numéro'
              : 'Confirmer mon numéro'
          }
          submitLabel="Obtenir mon code"
          done="Votre code est prêt"
          send={begin}
        >
          <PhoneInput
            defaultValue={provenPhone && hasPassword ? '' : formatPhone(me.phone ?? '')}
          />
          <PasswordInput
            isNew={!hasPassword}
            label={hasPassword ? 'Mot de passe' : 'Mot de passe à choisir'}
          />
          {me.hasSecurityCode && <SecurityCodeInput />}
        </FormButton>
      )}
      {provenPhone && hasPassword && !me.email && (
        <DialogButton
          label="Nouveau code de secours"
          title="Nouveau code de secours"
          look="soft"
          small
        >
          {() => <NewRecoveryCode phone={provenPhone} />}
        </DialogButton>
      )}
    </Card>
  )
}
