import { formatPhone, parsePhone } from '@champion/shared/phone'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { formState, problemOf, toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { beginSession } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'
import { PasswordInput } from '../../ui/account-fields.tsx'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Actions } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { AwaitProof, type Proof, useStoredProof } from './phone-proof.tsx'
import { showCodeToNewPerson } from './recovery-code.tsx'
import { readRegistration, RegistrationFields } from './register-form.tsx'

/** They have no e-mail, and a guest has an inbox for the answer. */
function writeToTeam(phone: string): void {
  const message = `J’ai confirmé le ${phone}, mais ce numéro est déjà lié à un autre compte. Pouvez-vous le libérer ?`
  ensureGuest().then(() => navigate('/contact', { state: { message } }), toastError)
}

/** `password` is in memory alone: after a reload, or for whoever has the phone next, it is asked again. */
function Finish({
  proof,
  password,
  onDone,
}: {
  proof: Proof
  password?: string
  onDone: () => void
}): ReactNode {
  const phone = formatPhone(parsePhone(proof.phone) ?? '')
  const finish = useMutation({
    mutationFn: (typed: string) =>
      api.phone.finishSignUp.mutate({ ticket: proof.ticket, password: typed }),
    meta: { replacesScreen: true },
    onSuccess({ token, userId, recoveryCode }) {
      onDone()
      showCodeToNewPerson({ handle: phone, recoveryCode })
      beginSession({ token, owner: userId }, { remember: true })
    },
  })
  const { mutate } = finish
  useEffect(() => {
    if (password) mutate(password)
  }, [password, mutate])
  if (password && !finish.error) return <Loading />
  if (problemOf(finish.error).code === 'PHONE_TAKEN')
    return (
      <>
        <Notice tone="bad">{problemOf(finish.error).message}</Notice>
        <Actions>
          <ButtonLink to="/login">Me connecter</ButtonLink>
          <Button look="soft" onClick={() => writeToTeam(phone)}>
            Écrire à l’équipe
          </Button>
        </Actions>
      </>
    )
  return (
    <Form
      {...formState(finish)}
      draft={false}
      submitLabel="Ouvrir mon compte"
      onSubmit={(read) => mutate(read('password'))}
    >
      <Notice tone="good">Votre numéro est confirmé.</Notice>
      <PasswordInput hint="Celui que vous venez de choisir." />
    </Form>
  )
}

export function PhoneSignUp(): ReactNode {
  const [proof, setProof] = useStoredProof()
  const [password, setPassword] = useState<string>()
  const signUp = useMutation({
    async mutationFn(read: FieldReader) {
      const details = await readRegistration(read)
      const begun = await api.phone.signUp.mutate(details)
      setPassword(details.password)
      setProof({ ...begun, phone: details.phone })
    },
    onError: (error) => toastError(error, "Échec de l'inscription"),
  })
  if (proof)
    return (
      <AwaitProof proof={proof} onGiveUp={() => setProof(null)}>
        <Finish proof={proof} password={password} onDone={() => setProof(null)} />
      </AwaitProof>
    )
  return (
    <Form
      {...formState(signUp)}
      submitLabel="Confirmer mon numéro"
      onSubmit={(read) => signUp.mutate(read)}
    >
      <RegistrationFields />
    </Form>
  )
}
