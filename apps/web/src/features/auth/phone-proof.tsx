import { formatPhone, parsePhone } from '@champion/shared/phone'
import { SECOND } from '@champion/shared/time'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useSite } from '../../api/site.ts'
import { playerSlot, type Slot } from '../../api/storage.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import type { Children } from '../../ui/layout.tsx'
import { useOnline } from '../../ui/use-online.ts'
import styles from './people.module.css'

export type Proof = Outputs['phone']['signUp'] & { phone: string }

// The messages app often closes the page, on a phone with little memory.
const proofSlot: Slot<Proof> = playerSlot('phone-proof')

export function useStoredProof(): [Proof | null, (proof: Proof | null) => void] {
  const [proof, setProof] = useState(() => proofSlot.read())
  function store(next: Proof | null): void {
    if (next) proofSlot.write(next)
    else proofSlot.clear()
    setProof(next)
  }
  return [proof, store]
}

export function useCanProve(): boolean {
  const { proofNumber, hasBot } = useSite()
  return hasBot || proofNumber !== null
}

const unbroken = (phone: string): string =>
  formatPhone(parsePhone(phone) ?? phone).replace(/ /g, '\u00a0')

function Ways({ code, phone, telegramUrl }: Proof): ReactNode {
  const { proofNumber } = useSite()
  return (
    <>
      {proofNumber && (
        <>
          <p>
            Depuis le <strong>{unbroken(phone)}</strong>, envoyez ce code par SMS au{' '}
            <strong>{unbroken(proofNumber)}</strong>&nbsp;:
          </p>
          <p className={styles.code}>{code}</p>
          <ButtonLink to={`sms:${proofNumber}?body=${code}`} look="gold">
            Écrire le SMS
          </ButtonLink>
          <small>
            C’est un SMS ordinaire, au tarif de votre opérateur. Avec deux cartes SIM, choisissez
            celle de ce numéro.
          </small>
        </>
      )}
      {telegramUrl && (
        <>
          <p>
            {proofNumber ? 'Ou, si' : 'Si'} votre Telegram utilise le {unbroken(phone)}, partagez-le
            avec notre bot, puis revenez ici.
          </p>
          <ButtonLink to={telegramUrl} look={proofNumber ? 'soft' : 'gold'}>
            Confirmer dans Telegram
          </ButtonLink>
        </>
      )}
    </>
  )
}

/** Shows how to prove a number, then `children` once it is proven. */
export function AwaitProof({
  proof,
  onGiveUp,
  children,
}: Children & { proof: Proof; onGiveUp: () => void }): ReactNode {
  const isOnline = useOnline()
  const { data: state } = trpc.phone.state.useQuery(
    { ticket: proof.ticket },
    {
      refetchInterval: (query) =>
        !['proven', 'expired'].includes(query.state.data ?? '') && 3 * SECOND,
    },
  )
  // It takes the place of a long form, whose end is what was in view.
  const top = useRef<HTMLDivElement>(null)
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return (
    <>
      <div ref={top} />
      {state === 'proven' ? (
        children
      ) : state === 'expired' ? (
        <Notice tone="warn">
          Ce code a expiré sans nous être parvenu. Recommencez pour en obtenir un autre.
        </Notice>
      ) : (
        <>
          {state === 'misdirected' && (
            <Notice tone="bad">
              Le code est arrivé d’un autre numéro. Renvoyez-le avec la bonne carte SIM, ou
              recommencez avec cet autre numéro.
            </Notice>
          )}
          <Ways {...proof} />
          <Notice tone={isOnline ? 'info' : 'warn'}>
            {isOnline
              ? 'Cette page continuera toute seule.'
              : 'Pas de réseau : cette page continuera à son retour.'}{' '}
            Le code est valable 30 minutes.
          </Notice>
        </>
      )}
      <Button look="plain" small onClick={onGiveUp}>
        Recommencer
      </Button>
    </>
  )
}
